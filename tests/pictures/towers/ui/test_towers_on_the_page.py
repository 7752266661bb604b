"""Making towers, playing with them, and a therapist's sound decks."""

import pytest

from engine.computer import choose_move
from family.practice.notes import Tries
from tablet import PICK, TURN, icon


def open_maker(tablet):
    tablet.go_home()
    tablet.press("book-open", "magic-wand")
    tablet.reaches("tower-maker")


def title(tablet):
    return tablet.page.get_attribute(".tower-view", "aria-label")


def test_a_child_makes_a_tower_keeps_it_and_plays_with_it(tablet):
    tablet.prefer(pace="quick")
    tablet.teach(PICK)
    open_maker(tablet)
    first = title(tablet)
    tablet.tap(".reel")
    assert title(tablet) != first and title(tablet).split(" on ")[1:] == first.split(" on ")[1:]
    name = tablet.page.get_attribute(".loose-thing", "aria-label")
    start, end = tablet.aim(".loose-thing"), tablet.aim(".zone:last-child")
    tablet.touch("touchStart", start)
    for step in range(1, 6):
        tablet.touch("touchMove", {k: start[k] + (end[k] - start[k]) * step / 5 for k in start})
    tablet.touch("touchEnd")
    tablet.wait(1)
    made = title(tablet)
    assert made.endswith(name)

    open_maker(tablet)
    assert title(tablet) == made
    tablet.press("heart", "cards")
    tablet.until(TURN)
    [kept] = tablet.value("towers").names
    assert tablet.saved(PICK).pictures[0] == kept
    tablet.go_home()
    tablet.press("book-open", "magnifying-glass")
    assert tablet.page.get_attribute(".leaf .scene", "aria-label") == made
    assert "Now find this:" in tablet.text(".caption")


def test_surprise_deals_anew_and_a_tower_gives_a_sticker_for_the_playroom(tablet):
    tablet.set_up(PICK)
    tablet.tap(".deck-button")
    assert tablet.count(".sound-shelf") == 0
    tablet.page.get_by_role("button", name="Surprise").dispatch_event("click")
    tablet.until(".deck-button[aria-label*=Surprise]")
    tablet.press("play")
    first = tablet.play_the_ending(PICK).pictures
    [sticker] = tablet.value("stickers").stickers
    assert sticker.partition("/")[0] in first and not tablet.value("stickers").backdrops
    tablet.tap(icon("arrows-clockwise"))
    tablet.until(TURN)
    again = tablet.saved(PICK).pictures
    assert all(name.startswith("tower_") for name in again) and set(again).isdisjoint(first)
    tablet.go_home()
    tablet.tap("[data-home='toy playroom']")
    tablet.reaches("playroom")


def test_a_therapist_unticks_words_but_not_below_a_game(tablet):
    tablet.teach(PICK)
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("stack")
    tablet.tap("[data-deck=sound-sh-start]")
    tablet.reaches("sound-words")
    for word in tablet.page.locator(".word-tick").all():
        word.dispatch_event("click")
    assert "A game needs 9 words" in tablet.text(".problem")
    unticked = set(tablet.value("unticked").of("sound-sh-start"))
    tablet.press("play")
    tablet.reaches("setup")
    tablet.press("play")
    tablet.until(TURN)
    dealt = {thing for name in tablet.saved(PICK).pictures for thing in name.split("_")[1:]}
    assert len(dealt) == 9 and unticked and dealt.isdisjoint(unticked)


def test_a_sound_deck_can_be_printed(tablet):
    tablet.follow(f"#print={PICK}")
    tablet.tap(".deck-button")
    tablet.tap("[data-deck=sound-k-start]")
    tablet.until(".deck-button[aria-label*='at the start']")
    assert tablet.count(".fronts .face.small") == 3 * tablet.count(".fronts .face.large") >= 27


def test_a_sound_with_too_few_words_is_refused(tablet):
    tablet.follow(f"#game={PICK}&deck=sound-zh-start")
    tablet.reaches("setup")
    assert "sound-zh-start" in tablet.text(".problem")


@pytest.mark.parametrize("plays_back", [False, True])
def test_the_child_says_the_word_first_and_a_grown_up_marks_it(tablet, plays_back):
    tablet.prefer(waits_for_word=True, plays_back=plays_back, marks_tries=True)
    tablet.start(PICK, deck="sound-k-start", seats="person", pace="quick")
    tablet.make("large 0")
    tablet.tap("[data-tap='small 0']")
    tablet.until(".small[data-state=open]")
    word = tablet.page.get_attribute(".small[data-state=open]", "aria-label").split(": ")[1]
    tablet.until(".your-go")
    assert tablet.text(".caption").strip() != word
    tablet.until(".captions:not(:has(.your-go))")
    assert tablet.text(".caption").strip() == word or word in tablet.text("[role=log]")
    tablet.choose("Right", "Helped")
    tablet.make(choose_move(tablet.turn() and tablet.saved(PICK).match, "hard"))
    [day] = tablet.value("practice").days.values()
    assert day.tries == {"sound-k-start": Tries(helped=1)} and word in day.words


def test_one_page_shows_the_whole_class(tablet):
    tablet.enrol("Ada", "Ben")
    tablet.prefer(marks_tries=True)
    tablet.start(PICK, deck="sound-k-start", seats="person", pace="quick")
    tablet.make("large 0")
    tablet.make("small 0")
    tablet.until(".marks > button:enabled")
    tablet.choose("Not yet")
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("notebook")
    tablet.page.select_option("select", label="The whole class")
    ada, ben = tablet.page.locator(".whole-class tr").all_inner_texts()[1:]
    assert "“k” at the start: 0 right, 0 helped, 1 not yet" in ada and "right" not in ben
    assert "not an assessment" in tablet.text(".caution")
