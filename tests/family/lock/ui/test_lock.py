"""The lock holds on every way to a game, and says so."""

from dataclasses import replace

import positions
from family.lock.lock import Lock
from tablet import MONSTER, PICK, TURN, near_the_end, on_home


def lock_and_tap(tablet, setup):
    tablet.keep(Lock(is_on=True).fixing(PICK, setup))
    tablet.tap(on_home(PICK, ".cover"))


def test_a_locked_set_up_leaves_a_child_only_the_chosen_game(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("lock-simple")
    tablet.tap(".lock [role=switch]")
    for label in ("Make a Monster", "Monster workshop"):
        tablet.page.get_by_role("switch", name=label).dispatch_event("click")
    tablet.tap(".lock .pill")
    tablet.until(".seat[aria-label^='Each child']")
    tablet.choose("Full rules")
    tablet.tap("footer .main")
    for screen in ("lock", "grown-ups"):
        tablet.reaches(screen)
        tablet.press("arrow-fat-left")
    tablet.reaches("home")
    shown = tablet.page.locator("[data-home]:visible").evaluate_all(
        "(all) => all.map((e) => e.dataset.home)"
    )
    assert shown == ["play pick-a-part", "toy book", "toy playroom", "toy workshop"]

    tablet.follow(f"#game={PICK}&seed=none")
    assert tablet.screen == "home" and "That link did not work" in tablet.text(".notice")
    tablet.tap(on_home(PICK, ".cover"))
    while tablet.screen != "table":  # The warm-up comes first.
        tablet.until(f"{TURN}, [data-screen=table]")
        if tablet.screen != "table":
            tablet.tap("[data-tap]")
    assert tablet.saved(PICK).match.options.pictures == 6
    tablet.press("pause")
    tablet.until("dialog.pause")
    assert tablet.count(".paces") == 0


def test_the_locked_game_comes_before_an_unfinished_one_which_waits(tablet):
    tablet.teach(PICK)
    tablet.go_home()
    tablet.put(positions.pictures("large 0"))
    lock_and_tap(tablet, positions.pictures(count=5, deck=f"deck-{0:020x}").setup)
    tablet.until(TURN)
    assert len(tablet.saved(PICK).pictures) == 5
    tablet.go_home()
    tablet.put(near_the_end(tablet.saved(PICK)))
    tablet.tap(on_home(PICK, ".cover"))
    tablet.play(PICK)
    tablet.keep(Lock())
    tablet.press("house")
    tablet.tap(on_home(PICK, ".cover"))
    tablet.until(TURN)
    assert tablet.saved(PICK).match.moves == ["large 0"]


def test_a_second_child_sits_down_at_a_locked_game_and_stays_for_the_next(tablet):
    children = tablet.enrol("Mia", "Tom", "Zoë")
    tablet.teach(PICK)
    tablet.teach(PICK, child=children[2].id)
    tablet.go_home()
    lock_and_tap(tablet, positions.pictures().setup)
    tablet.tap("dialog.who .child:nth-child(2)")
    tablet.until(TURN)
    seated = {0: children[0].id, 1: children[2].id}
    assert tablet.saved(PICK).children == seated
    tablet.press("pause", "arrows-clockwise")
    tablet.pass_gate()
    tablet.until(TURN)
    assert tablet.saved(PICK).children == seated


def test_the_lock_is_remembered_while_it_is_off_and_a_link_cannot_pass_it(tablet):
    lock = Lock(True, (MONSTER, "grown-ups")).fixing(PICK, positions.pictures(count=5).setup)
    tablet.go_home()
    tablet.keep(lock := lock.fixing(MONSTER, positions.monsters("").setup))
    tablet.follow(f"#game={MONSTER}")
    assert tablet.screen == "home" and "The lock is on" in tablet.text(".notice")
    tablet.visit_grown_ups()
    tablet.press("lock-simple")
    for is_on in (False, True):
        tablet.tap(".lock [role=switch]")
        assert tablet.value("lock") == replace(lock, is_on=is_on)


def test_a_class_that_takes_turns_is_asked_who_is_next(tablet):
    _ada, ben = tablet.enrol("Ada", "Ben")
    tablet.teach(PICK, child=ben.id)
    game = positions.pictures(seats="person,easy")
    tablet.go_home()
    tablet.keep(Lock(is_on=True, asks_next=True).fixing(PICK, game.setup))
    tablet.put(near_the_end(game))
    tablet.tap(on_home(PICK, ".cover"))
    tablet.play(PICK)
    tablet.wait(16)
    assert "Who is next?" in tablet.text("dialog.who")
    tablet.tap("dialog.who .child:nth-child(2)")
    tablet.reaches("table")
    assert "Ben" in tablet.text(".players") and "Ada" not in tablet.text(".players")


def test_closing_the_question_of_who_else_plays_starts_no_game(tablet):
    tablet.enrol("Mia", "Tom")
    tablet.go_home()
    lock_and_tap(tablet, positions.pictures().setup)
    tablet.press("x")
    tablet.wait(1)
    assert (tablet.screen, tablet.stored(f"game:{PICK}")) == ("home", None)
