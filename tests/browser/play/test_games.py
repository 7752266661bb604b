"""Whole games, and the ways into and out of them."""

import random

import pytest

import positions
from engine.computer import choose_move
from games.pick_a_part.state import score
from player import link
from tablet import MONSTER, PICK, TURN, icon, on_home

POINTED_AT = """() => {
  const { style } = document.querySelector(".pointer");
  const [x, y] = ["--x", "--y"].map((name) => parseFloat(style.getPropertyValue(name)));
  return document.elementFromPoint(x, y).closest("[data-tap]")?.dataset.tap;
}"""
POINTER = ".pointer:not([hidden])"


def set_up(tablet, game, *labels):
    tablet.prefer(pace="quick", taught=(game, "take", "give", "wild", "scientist"))
    tablet.go_home()
    tablet.tap(on_home(game, "[data-home^=setup]"))
    tablet.choose(*labels)


def winners(tablet):
    won = "all => all.flatMap((panel, seat) => panel.matches('.winner') ? [seat] : [])"
    return tablet.page.eval_on_selector_all(".podium .panel", won)


def changed_options(save):
    printed = vars(save.match.game.options()) | {"help": (0,) * len(save.seats)}
    return {name: value for name, value in save.setup.options.items() if value != printed[name]}


@pytest.mark.parametrize(
    ("game", "preset", "options"),
    [
        (PICK, "Little ones", {"pictures": 4, "auto_collect": True}),
        (PICK, "Full rules", {}),
        (MONSTER, "Little ones", {"open_hands": True}),
        (MONSTER, "Full rules", {}),
    ],
)
def test_a_preset_chosen_in_set_up_plays_to_its_result(tablet, game, preset, options):
    set_up(tablet, game, "Full rules", preset, "Start the game")
    save = tablet.play(game)
    assert changed_options(save) == options
    assert winners(tablet) == save.match.winners
    if game == PICK:
        tablet.wait(10)
        totals = [score(won, save.match.options).total for won in save.match.view(0).won]
        assert tablet.text(".total b").split() == list(map(str, totals))
    tablet.choose("Play again")
    again = tablet.saved(game)
    assert (again.setup, again.match.moves) == (save.setup, [])
    assert again.match.seed != save.match.seed


@pytest.mark.parametrize(("game", "options"), [(PICK, {"auto_collect": 0}), (MONSTER, {})])
def test_random_taps_finish_a_game(tablet, game, options):
    chance = random.Random(1)
    tablet.start(game, **options)
    for _tap in range(300):
        tablet.tap(f'[data-tap="{chance.choice(tablet.offered())}"]')
        tablet.until(TURN)
        if tablet.screen != "table":
            break
    assert tablet.screen == "result"


def test_the_challenge_ends_with_a_monster_of_one_kind(tablet):
    tablet.start(MONSTER, challenge=1, seats="person,easy")
    match = tablet.play(MONSTER).match
    assert winners(tablet) == match.winners
    parts = tablet.page.locator(".winner .monster").get_attribute("aria-label").split(", ")
    assert len(parts) == 6
    assert len({part.split("’")[0] for part in parts} - {"Rainbow"}) == 1


def test_a_mixed_layout_has_large_cards_among_the_small(tablet):
    def groups_overlap():
        large, small = (
            [card.bounding_box() for card in tablet.page.locator(f".place.{size}").all()]
            for size in ("large", "small")
        )
        return all(min(s[way] for s in small) < max(c[way] for c in large) for way in "xy")

    tablet.start(PICK)
    assert not groups_overlap()
    tablet.start(PICK, mixed=1)
    assert groups_overlap()
    assert tablet.play(PICK).match.winners


@pytest.mark.parametrize("game", [PICK, MONSTER])
def test_together_everyone_wins_as_one(tablet, game):
    tablet.start(game, together=1)
    assert tablet.text(".countdown") == str(tablet.saved(game).match.view(0).turns_left)
    tablet.play(game)
    assert (winners(tablet), tablet.text(".result h1")) == ([0, 1], "You did it together!")


def test_together_everyone_loses_when_the_sun_has_set(tablet):
    tablet.resume(positions.pictures(together=True, pace="instant"))
    tablet.play(PICK, lambda match: "small 8" if match.view(0).open_large else "large 0")
    assert winners(tablet) == []
    assert "Try again together" in tablet.text(".result h1")


def test_help_is_chosen_per_child_shown_to_all_and_lights_a_match(tablet):
    set_up(tablet, PICK, "Lots of help", "Start the game")
    tablet.make("large 0")
    assert tablet.count(".table .help") == tablet.count('.table [aria-label="Lots of help"]') == 1
    tablet.until("[data-tap][data-state=glowing]")
    glowing = tablet.page.locator("[data-state=glowing]").all()
    matches = []
    for move in (card.get_attribute("data-tap") for card in glowing):
        match = tablet.saved(PICK).match
        match.play(move)
        matches.append(match.view(0).matched)
    assert sorted(matches) == [False, True]


def test_help_gives_a_monster_a_head_start(tablet):
    tablet.start(MONSTER, help="2,0")
    assert tablet.count(".panel:nth-child(1) .limb.filled") > 0
    assert tablet.count(".panel:nth-child(2) .limb.filled") == 0


def test_after_a_win_the_others_may_finish_their_monsters(tablet):
    tablet.finish(positions.short_race(pace="instant"))
    won = tablet.saved(MONSTER)
    tablet.choose("Play on and finish the monsters")
    match = tablet.play(MONSTER).match
    assert winners(tablet) == match.winners == won.match.winners
    assert (tablet.count(".podium .limb.filled"), tablet.count(".encore")) == (12, 0)


def test_playing_on_once_does_not_change_the_next_game(tablet):
    save = positions.short_race(pace="instant")
    save.from_link = False
    tablet.finish(save)
    tablet.choose("Play on and finish the monsters")
    assert tablet.play(MONSTER).match.options.play_on
    tablet.choose("Play again")
    tablet.until("[data-tap]")
    assert not tablet.saved(MONSTER).match.options.play_on


def test_computers_finish_at_once_when_every_person_has(tablet):
    save = positions.short_race(seats="person,easy", play_on=True)
    tablet.resume(save)
    while not (match := tablet.saved(MONSTER).match).view(0).finished:
        tablet.make(choose_move(match, "hard"))
        won_at = tablet.seconds
        tablet.until(TURN)
    tablet.reaches("result")
    assert tablet.saved(MONSTER).match.view(0).finished == (0, 1)
    assert tablet.seconds - won_at < 10


def test_alone_the_best_result_is_kept_for_each_table_size(tablet):
    def finish(*first_moves, count=3):
        save = positions.pictures(
            *first_moves, seats="person", pace="instant", count=count, shuffles=False
        )
        for picture in range(count):
            for part in range(3):
                ending = "collect" if part == 2 else "turn-back"
                for move in (f"large {picture}", f"small {3 * picture + part}", ending):
                    save.match.play(move)
        save.match.rewind(len(save.match.moves) - 1)
        tablet.resume(save)
        tablet.make("collect")
        tablet.reaches("result")
        return tablet.text(".best")

    miss = ("large 0", "small 8", "turn-back")
    assert finish(*miss) == "10 tries. Your best yet!"
    assert finish() == "9 tries. Your best yet!"
    assert finish(*miss) == "10 tries. Your best is 9."
    assert finish(count=4) == "12 tries. Your best yet!"


def test_undo_goes_back_past_the_computer_to_the_last_choice(tablet):
    tablet.resume(positions.pictures(seats="person,hard"))
    tablet.press("pause")
    assert tablet.page.locator(icon("arrow-u-up-left")).is_disabled()
    tablet.press("play")
    tablet.make("large 0")
    tablet.make("small 8")
    tablet.until(TURN)
    assert tablet.moves > 4
    tablet.press("pause", "arrow-u-up-left")
    tablet.until(TURN)
    assert tablet.saved(PICK).match.moves == ["large 0"]
    assert tablet.count(".table .face") == 1
    assert tablet.offered() == [f"small {place}" for place in range(9)] + ["collect"]


@pytest.mark.parametrize("game", [PICK, MONSTER])
def test_at_first_one_tap_starts_a_game_that_the_hand_guides_to_its_end(tablet, game):
    tablet.go_home()
    tablet.tap(on_home(game, ".cover"))
    tablet.until(TURN)
    save = tablet.saved(game)
    assert [seat.player for seat in save.seats] == ["person", "easy"]
    assert changed_options(save).keys() & {"auto_collect", "open_hands"}
    while tablet.screen == "table":
        tablet.tap(f'[data-tap="{pointed_at(tablet)}"]')
        tablet.until(TURN)
    tablet.choose("Play again")
    tablet.until("[data-tap]")
    tablet.wait(5)
    assert not tablet.count(POINTER)


def pointed_at(tablet):
    tablet.until(POINTER)
    return tablet.page.evaluate(POINTED_AT)


@pytest.mark.parametrize(
    ("card", "lesson"),
    [("take-head", "takes a part"), ("wild", "any part"), ("scientist", "two more cards")],
)
def test_a_special_card_is_shown_in_action_the_first_time_only(tablet, card, lesson):
    others = "pink-head pink-body green-head green-body orange-head"
    save = positions.monsters(f"{card} blue-head blue-body {others}", open_hands=True)
    save.from_link = False
    tablet.resume(save)
    tablet.make("draw")
    tablet.until(".lesson")
    assert lesson in tablet.text(".lesson")
    assert not tablet.offered()
    tablet.until(TURN)
    tablet.resume(save)
    tablet.make("draw")
    tablet.until(".lesson, [data-tap]")
    assert not tablet.count(".lesson")


def test_an_idle_child_sees_the_targets_stir_and_a_wrong_tap_gets_a_pointer(tablet):
    tablet.resume(positions.pictures())
    stirring = "document.getAnimations().filter((each) => each.animationName === 'stir').length"
    assert not tablet.page.evaluate(stirring)
    tablet.wait(10)
    assert tablet.page.evaluate(stirring) == len(tablet.offered())
    tablet.tap(".place.small")
    assert tablet.page.locator(".place.small").first.evaluate("e => e.getAnimations().length")
    assert tablet.page.evaluate(POINTED_AT).startswith("large")
    assert tablet.moves == 0


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("#game=chess", "“chess”"),
        ("#game=pick-a-part&seats=" + ",".join(["person"] * 9), "1 to 4 players, not 9"),
        ("#game=pick-a-part&pictures=abc", "from 3 to 12, not “abc”"),
        ("#game=make-a-monster&pace=warp", "“warp”"),
        ("#game=make-a-monster&<b>=1", "“<b>”"),
    ],
)
def test_a_bad_link_leads_to_set_up_and_names_the_cause(tablet, address, cause):
    tablet.start(PICK)
    kept = tablet.stored(f"game:{PICK}")
    tablet.follow(address)
    tablet.reaches("setup")
    assert cause in tablet.text("[role=alert].problem")
    assert tablet.stored(f"game:{PICK}") == kept


def test_a_link_is_used_once_and_skips_the_guide(tablet):
    tablet.page.goto("about:blank")
    tablet.launch(link(PICK, pace=None))
    tablet.until(TURN)
    tablet.wait(5)
    assert not tablet.count(POINTER)
    tablet.make("large 1")
    tablet.launch()
    tablet.until(TURN)
    assert (tablet.moves, tablet.count(".place[data-state=open]")) == (1, 1)
    assert "#" not in tablet.page.url
