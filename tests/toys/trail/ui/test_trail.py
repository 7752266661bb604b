"""The trail, as a child walks it."""

import pytest

from family.lock.lock import Lock
from games.make_a_monster.casting import Cast
from monsters.met import Met
from tablet import MONSTER, PICK, TURN, on_home
from tools.bench.trail import THINKING, seconds_of
from toys.trail.progress import Access, Progress, stars_for
from toys.trail.stops import STOPS

KNOWN = (PICK, MONSTER, "warm-up", "take", "wild", "scientist")


def open_trail(tablet, finished=0, lessons=()):
    tablet.teach(*KNOWN, *lessons)
    tablet.keep(Progress({stop.id: 1 for stop in STOPS[:finished]}))
    tablet.follow("#trail")
    tablet.reaches("trail")


def test_finishing_a_stop_earns_stars_and_leads_to_the_next(tablet):
    open_trail(tablet)
    tablet.tap("[data-stop=monster]")
    tablet.wait(3)
    assert tablet.screen == "trail"
    tablet.tap("[data-stop=three]")
    save = tablet.play(PICK)
    assert tablet.value("trail").stars == {"three": stars_for(save.match)}
    assert tablet.stored("setups") is None
    tablet.tap(".stop.onward")
    tablet.reaches("table")
    assert tablet.saved(MONSTER).stop == "monster"
    tablet.go_home()
    assert tablet.text(".how-far .tally") == str(stars_for(save.match))


def test_a_new_monster_is_met_dealt_kept_and_joins_the_workshop(tablet):
    open_trail(tablet, finished=3)
    tablet.tap("[data-stop=pinch]")
    tablet.until(".newcomer")
    tablet.press("play")
    save = tablet.play(MONSTER)
    assert tablet.value("met") == Met(("red",))
    if save.match.winners != [0]:
        tablet.tap(".encore")
        tablet.play(MONSTER)
    assert Cast(save.pictures).shown("blue-head") == "red-head"
    (kept,) = tablet.value("gallery").monsters.values()
    assert "blue" not in kept.parts
    tablet.go_home()
    tablet.press("puzzle-piece")
    tablet.tap(".turner")
    assert tablet.count("button.spare") == tablet.count("button.spare[data-family=red]") == 6


def test_a_link_shows_the_first_five_whoever_has_been_met(tablet):
    tablet.keep(Met(("red", "yellow", "teal", "brown", "navy")))
    tablet.start(MONSTER, seats="person,easy")
    assert tablet.saved(MONSTER).pictures == ()


def test_a_postcard_with_a_new_part_opens_for_a_child_who_has_not_met_it(tablet):
    tablet.follow("#monster=navy,teal,red,brown,yellow,blue")
    tablet.press("heart")
    (kept,) = tablet.value("gallery").monsters.values()
    assert kept.parts == ("navy", "teal", "red", "brown", "yellow", "blue")
    assert tablet.count(".turner[hidden]")


def test_a_child_who_jumps_ahead_is_shown_each_rule_once(tablet):
    tablet.keep(Access(is_all_open=True))
    open_trail(tablet)
    tablet.tap("[data-stop=champion]")
    for _rule in "claiming", "shuffles":
        tablet.tap(".demonstration .curtain.down .main")
        tablet.wait(1)
    tablet.reaches("table")
    assert {"claiming", "shuffles"} <= set(tablet.value("lessons").names)
    tablet.follow("#trail")
    tablet.tap("[data-stop=shuffles]")
    tablet.reaches("table")
    assert tablet.saved(PICK).stop == "shuffles"


def test_a_stop_goes_on_where_it_was_left_and_the_childs_own_game_waits(tablet):
    tablet.teach(*KNOWN)
    tablet.go_home()
    tablet.tap(on_home(PICK, ".cover"))
    tablet.make("large 0")
    own = tablet.saved(PICK)
    open_trail(tablet)
    tablet.tap("[data-stop=three]")
    tablet.make("large 1")
    tablet.follow("#trail")
    tablet.tap("[data-stop=three]")
    tablet.until(TURN)
    assert tablet.saved(PICK).match.moves == ["large 1"]
    tablet.finish(tablet.saved(PICK))
    tablet.go_home()
    tablet.tap(on_home(PICK, ".cover"))
    tablet.until(TURN)
    assert tablet.saved(PICK).record() == own.record()


def test_a_look_at_another_stop_loses_no_game(tablet):
    open_trail(tablet, finished=5)
    begun = {"four": "large 1", "three": "large 2", "alone": "large 0", "five": "large 3"}
    for stop, move in begun.items():
        tablet.tap(f"[data-stop={stop}]")
        tablet.make(move)
        tablet.follow("#trail")
    assert tablet.count(".stop .icon-pause") == len(begun)
    for stop, move in begun.items():
        tablet.tap(f"[data-stop={stop}]")
        tablet.until(TURN)
        assert tablet.saved(PICK).match.moves == [move]
        tablet.follow("#trail")


def test_each_child_has_a_trail_of_their_own(tablet):
    mia, tom = tablet.enrol("Mia", "Tom")
    tablet.keep(Progress({"three": 3}), tom.id)
    tablet.follow("#trail")
    assert tablet.count(".stop[data-stop=three][aria-current]")
    tablet.have(tom, mia)
    tablet.follow("#trail")
    assert tablet.count(".stop[data-stop=monster][aria-current]")


def test_the_lock_hides_the_trail_and_its_link(tablet):
    tablet.keep(Lock(is_on=True, hidden=("workshop",)))
    tablet.follow("#trail")
    assert tablet.screen == "home"
    assert tablet.count("[data-home='toy trail'][hidden]")
    assert "The lock is on" in tablet.text(".notice")
    tablet.tap("[data-home='toy workshop']")
    tablet.reaches("gallery")
    assert not tablet.count(".notice")


def test_a_grown_up_opens_every_stop(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("users-three")
    tablet.tap("button.child")
    tablet.press("signpost")
    tablet.tap("[role=switch]")
    tablet.follow("#trail")
    assert (tablet.count(".stop"), tablet.count(".stop[aria-disabled]")) == (len(STOPS), 0)


@pytest.mark.parametrize("place", [10, 11])
def test_the_benchmarks_clock_allows_a_silent_table_all_its_time(tablet, place):
    stop = STOPS[place]
    tablet.keep(Met(("teal",)))
    open_trail(tablet, place, lessons=("claiming", "shuffles", "secret-hands"))
    tablet.tap(f"[data-stop={stop.id}]")
    tablet.until(TURN)
    began, taps = tablet.seconds, []

    def tap(selector):
        taps.append(selector)
        tablet.tap(selector)

    save = tablet.play(stop.game, press=tap)
    taken = tablet.seconds - began + THINKING * len(taps)
    assert 0.55 < taken / seconds_of(save.match) < 1
