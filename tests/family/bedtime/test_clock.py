"""Bedtime keeps its length, and ends at five in the morning, whatever is done to the clock."""

from dataclasses import replace

import pytest

from family.bedtime.clock import Bedtime, is_bedtime, present_bedtime
from tests.storage.devices import EVENING, MemoryDevice

HOUR = 3600


@pytest.fixture
def store():
    store = MemoryDevice().launch()
    store.device.clock.offset = HOUR  # It is seven in the evening in Berlin.
    store.set(Bedtime.starting(EVENING // 1000, HOUR, 10))
    return store


def after(store, seconds):
    store.device.clock.time += 1000 * seconds
    return is_bedtime(store)


def test_it_comes_on_time_and_passes_in_the_morning(store):
    assert [after(store, seconds) for seconds in (599, 1, 10 * HOUR - 601, 1)] == [0, 1, 1, 0]
    assert present_bedtime(store) is None


@pytest.mark.parametrize("hours", [1, 24 * 30])
def test_a_clock_that_is_set_back_adds_no_time_and_no_night(store, hours):
    assert [after(store, s) for s in (300, -hours * HOUR, 299, 1, 12 * HOUR)] == [0, 0, 0, 1, 0]


def test_it_wakes_at_five_wherever_the_device_has_flown(store):
    store.device.clock.offset = -5 * HOUR
    assert [after(store, seconds) for seconds in (11 * HOUR, 5 * HOUR - 1, 1)] == [1, 1, 0]


def test_the_sun_sinks_and_only_one_more_game_ends_the_day_early():
    bedtime = Bedtime.starting(100_000, 0, 10)
    assert (bedtime.sunset(100_300), bedtime.after_a_game(100_001)) == (0.5, bedtime)
    assert replace(bedtime, tucked_in=True).has_come(100_000)
    assert Bedtime.starting(100_000, 0, None).after_a_game(100_005).has_come(100_005)
