"""Targets are large enough, clear of each other and on screen, and a table never scrolls."""

import pytest

import positions
from tablet import PHONE, TABLET, TURN

FOUR = "person,person,person,person"
TABLETS = [TABLET, TABLET[::-1]]
OTHERS = [PHONE, PHONE[::-1], (1920, 1080)]


def misfits(tablet, save, smallest_on_tablet, taps=()):
    tablet.resume(save)
    tablet.tap(*taps)
    tablet.until(TURN)
    found = []
    for size in TABLETS + OTHERS:
        tablet.resize(size)
        smallest = smallest_on_tablet if size in TABLETS else 44
        found += [f"{size} {problem}" for problem in tablet.layout_problems(smallest)[:3]]
    return found


@pytest.mark.parametrize("mixed", [False, True], ids=["separate", "mixed"])
@pytest.mark.parametrize("together", [False, True], ids=["race", "together"])
@pytest.mark.parametrize(("count", "smallest"), [(6, 100), (12, 44)])
def test_pick_a_part_fits(tablet, count, smallest, together, mixed):
    save = positions.pictures(
        "large 0", count=count, seats=FOUR, pace="instant", together=together, mixed=mixed
    )
    assert misfits(tablet, save, smallest) == []


@pytest.mark.parametrize(("size", "smallest"), [(5, 100), (11, 44)])
def test_a_hand_fits(tablet, size, smallest):
    assert misfits(tablet, positions.hand_of(size), smallest) == []


@pytest.mark.parametrize("taps", [(), ("[data-tap=cover]",)], ids=["cover", "pile"])
def test_the_cover_and_the_draw_pile_fit(tablet, taps):
    save = positions.monsters("", seats=FOUR, together=True)
    assert misfits(tablet, save, 100, taps) == []


@pytest.mark.parametrize(("card", "choices"), [("wild", 7), ("take-head", 4)])
def test_the_widest_choices_fit(tablet, card, choices):
    save = positions.with_widest_choices()
    assert misfits(tablet, save, 100, [f"[data-tap^='{card} ']"]) == []
    assert len(tablet.offered()) == choices
