"""The roster, class lists, bedtime and the lock, with no browser."""

import json
from dataclasses import replace

import pytest

from engine.records import Unreadable, dump, parse
from engine.seats import seats_for
from engine.setup import Setup
from family.bedtime.clock import Bedtime
from family.children.class_list import read_class_list
from family.children.roster import MOST, Roster, read_roster
from family.lock.lock import Lock
from games import GAMES
from storage.settings import Settings, read_settings
from tests.samples import SAMPLES

SAMPLE = SAMPLES / "children-v1.json"
THREE = Roster().with_new_children(["Mia", "Tom", "Zoë"])
MIA, TOM, ZOE = THREE.children


def test_the_version_1_sample_opens_whole():
    record = json.loads(SAMPLE.read_text("utf-8"))
    assert parse(dump(read_roster(record).record())) == record


@pytest.mark.parametrize("change", [{"playing": "x"}, {"first": "x"}, {"children": [{"id": '"]'}]}])
def test_a_damaged_roster_is_refused(change):
    with pytest.raises(Unreadable):
        read_roster(parse(dump(THREE.record())) | change)


def test_forty_children_all_look_different():
    roster = Roster().with_new_children([""] * MOST)
    assert len({(child.avatar, child.colour) for child in roster.children}) == MOST
    assert len({child.avatar for child in roster.children[:8]}) == 8


def test_what_the_device_held_never_passes_to_another_child():
    assert (THREE.first, THREE.playing) == (MIA.id, MIA.id)
    rest = THREE.without(MIA.id)
    assert (rest.first, rest.playing) == ("", TOM.id)


def test_the_playing_child_takes_a_guests_seat_and_colours_stay_apart():
    robot, guest = seats_for(["easy", "person"])
    seats = THREE.seated([ZOE.seat, replace(robot, colour=TOM.colour), guest], TOM.id)
    assert [seat.child for seat in seats] == [ZOE.id, "", TOM.id]
    assert len({seat.colour for seat in seats}) == 3


def test_a_deleted_childs_seat_loses_their_name():
    seats = THREE.without(ZOE.id).seated([MIA.seat, ZOE.seat], MIA.id)
    assert [(seat.name, seat.child) for seat in seats] == [("Mia", MIA.id), ("", "")]


def test_a_device_with_no_roster_keeps_its_seats():
    seats = seats_for(["person", "easy"])
    assert Roster().seated(seats, "") == seats


@pytest.mark.parametrize(
    "text",
    [
        "Mia Lee\nTom O’Neil\nZoë\n",
        "\ufeffMia\u00a0Lee \r\n\r\n  Tom  O’Neil\r\nZoë\u200b",
        "No.\tFirst name\tLast name\n1\tMia\tLee\t2022-03-01\n2\tTom\tO’Neil\n3\tZoë\t\tF",
        'Name;Email\n"Mia Lee";mia@example.org\nTom O’Neil;\nZoë',
        "Hi all,\nHere is the class:\n> 1. Mia Lee\n> 2) Tom O’Neil\n• Zoë\nThanks!",
        "Mia Lee <mia@example.org>, Tom O’Neil <tom@example.org>, Zoë",
        "Mia Lee; Tom O’Neil; Zoë;",
    ],
)
def test_a_class_list_is_read_as_people_paste_it(text):
    names = [entry.name for entry in read_class_list(text) if not entry.doubt]
    assert names == ["Mia Lee", "Tom O’Neil", "Zoë"]


def test_a_repeated_name_is_shown_but_not_ticked():
    entries = read_class_list("mia\nTom\nTom\n<b>李</b>", already_here=["Mia"])
    assert [(name, bool(doubt)) for name, doubt in entries] == [
        ("mia", True),
        ("Tom", False),
        ("Tom", True),
        ("<b>李</b>", False),
    ]


def test_bedtime_comes_on_time_and_passes_in_the_morning():
    bedtime = Bedtime.starting(100_000, 10, morning=140_000)
    assert [bedtime.has_come(now) for now in (100_599, 100_600, 139_999, 140_000)] == [0, 1, 1, 0]
    assert (bedtime.sunset(100_300), bedtime.after_a_game(100_001)) == (0.5, bedtime)
    asleep = replace(bedtime, tucked_in=True)
    assert asleep.has_come(99_000) and not asleep.has_come(1000)
    assert Bedtime.starting(100_000, None, 140_000).after_a_game(100_005).has_come(100_005)


def test_bedtime_and_the_lock_are_stored_and_the_lock_names_no_child():
    setup = Setup.checked(GAMES["pick-a-part"], (MIA.seat,), {"pictures": 5})
    lock = Lock().fixing("pick-a-part", setup).showing("book", False)
    settings = Settings(lock=lock, bedtime=Bedtime.starting(5, 20, 9000))
    text = dump(settings.record())
    assert read_settings(parse(text), GAMES) == settings
    assert "Mia" not in text and not settings.shows("book") and settings.shows("workshop")
