"""What is heard, and how long things take."""

import re
from itertools import pairwise

import pytest

import positions
from pictures.scenes import SCENES
from tablet import MONSTER, PICK, TURN, voice

NEST, TABLE = SCENES["nest"].title, "the table"
A_MISS, A_MATCH = ("large 0", "small 8"), ("large 0", "small 0")

COUNT_NOTES = """() => {
  window.notes = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.context instanceof AudioContext) notes += 1;
    start.apply(this, times);
  };
}"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def play(tablet, moves, *voices, **settings):
    tablet.prefer(**settings)
    tablet.resume(positions.pictures(auto_collect=True))
    tablet.install_voices(*voices)
    for move in moves:
        tablet.make(move)


def seconds_until(tablet, selector):
    start = tablet.seconds
    tablet.until(selector)
    return tablet.seconds - start


def texts(tablet):
    return [line["text"] for line in tablet.said]


@pytest.mark.journey
def test_cards_stories_and_turns_are_spoken_one_at_a_time_as_captioned(tablet):
    play(tablet, A_MISS, voice("en-US"))
    tablet.until(TURN)
    tablet.wait(3)
    assert texts(tablet) == [NEST, TABLE, "That is not in this picture.", "Tiger, your turn!"]
    assert re.search(".*".join(map(re.escape, texts(tablet))), tablet.text("[role=log]"))
    assert tablet.text(".caption").endswith("Tiger, your turn!")
    for move in A_MATCH:
        tablet.make(move)
    tablet.until(TURN)
    assert texts(tablet)[4:] == [NEST, "the bird", "The bird is in the nest.", "Go again!"]
    assert all(one["end"] <= then["start"] for one, then in pairwise(tablet.said))


def test_only_a_voice_on_the_device_speaks_and_only_its_own_language(tablet):
    play(tablet, A_MISS, voice("en-US", local=False), voice("fr-FR"))
    tablet.until(TURN)
    assert texts(tablet) == []
    tablet.install_voices(voice("en-US", local=False), voice("en_GB"))
    tablet.make("large 0")
    assert [line["voice"] for line in tablet.said] == ["en_GB"]


def test_a_first_tap_unlocks_webkits_voice_even_while_a_line_is_being_dropped(tablet):
    play(tablet, ())
    tablet.launch()
    tablet.until(TURN)
    tablet.install_voices(voice("en-US"))
    tablet.until(".idle")  # The reminder is asked for outside any tap.
    assert texts(tablet) == []
    for move in A_MISS:
        tablet.make(move)
    tablet.until(TURN)
    assert texts(tablet)[:2] == [NEST, TABLE]


def test_read_aloud_appears_when_the_voices_arrive_late(tablet):
    tablet.resume(positions.pictures())
    tablet.press("pause", "question-mark", "book-open")
    tablet.reaches("rules")
    assert tablet.count("[aria-label='Read aloud']") == 0
    tablet.install_voices(voice("en-US"))
    tablet.choose("Read aloud")
    assert texts(tablet) == [tablet.page.locator(".rule-list p").first.text_content()]


@pytest.mark.parametrize("voices", [[], [voice("en-US", ms_per_letter=None)]], ids=["no", "stuck"])
def test_play_goes_on_without_a_working_voice(tablet, voices):
    play(tablet, A_MISS, *voices)
    assert seconds_until(tablet, TURN) < 15
    assert all(one["end"] <= then["start"] for one, then in pairwise(tablet.said))
    assert tablet.text(".caption").endswith("Tiger, your turn!")


def test_mute_is_one_tap_and_silences_voice_and_effects_at_once(tablet):
    tablet.page.evaluate(COUNT_NOTES)
    play(tablet, A_MISS[:1], voice("en-US"))
    tablet.page.wait_for_function("() => notes > 0")
    tablet.press("speaker-high")
    now = pytest.approx(tablet.page.evaluate("clock.now"), abs=10)
    assert [line["end"] for line in tablet.said] == [now]
    tablet.page.evaluate("notes = 0")
    tablet.make(A_MISS[1])
    tablet.until(TURN)
    assert (texts(tablet), tablet.page.evaluate("notes")) == ([NEST], 0)
    tablet.press("speaker-slash")
    tablet.make("large 0")
    assert texts(tablet) == [NEST, NEST]


def test_in_the_background_the_game_falls_silent_and_waits(tablet):
    play(tablet, A_MISS, voice("en-US"))
    tablet.page.evaluate(SET_HIDDEN, True)
    tablet.wait(30)
    heard, moves = tablet.said, tablet.moves
    tablet.page.evaluate(SET_HIDDEN, False)
    assert ([line["text"] for line in heard], moves) == ([NEST], 2)
    tablet.until(TURN)
    assert tablet.moves == 3


def test_a_missed_pair_stays_open_at_every_pace_and_each_pace_is_quicker(tablet):
    turns = []
    for pace in ("slow", "normal", "quick"):
        play(tablet, A_MISS, pace=pace)
        lay_open = seconds_until(tablet, ".board:not(:has(.small[data-state=open]))")
        assert lay_open >= 2.5
        turns.append(lay_open + seconds_until(tablet, TURN))
    assert turns[0] > turns[1] > turns[2]


def test_a_missed_pair_stays_open_until_its_names_are_spoken(tablet):
    play(tablet, A_MISS, voice("en-US", ms_per_letter=120), pace="quick")
    assert seconds_until(tablet, ".board:not(:has(.small[data-state=open]))") > 5
    assert texts(tablet)[:2] == [NEST, TABLE]
    assert all(line["end"] for line in tablet.said)


def test_at_the_tap_pace_a_missed_pair_waits_for_a_tap(tablet):
    play(tablet, A_MISS, pace="tap")
    tablet.wait(60)
    assert (tablet.count("[data-state=open]"), tablet.offered()) == (2, ["turn-back"])
    tablet.make("turn-back")
    tablet.until(TURN)
    assert tablet.count("[data-state=open]") == 0


def test_the_pause_menu_changes_the_pace_of_a_game_from_a_link(tablet):
    tablet.resume(positions.pictures(pace="instant"))
    tablet.press("pause")
    tablet.choose("Slow", "Play on")
    for move in A_MISS:
        tablet.make(move)
    assert seconds_until(tablet, TURN) > 2.5
    assert tablet.saved(PICK).pace == ""


@pytest.mark.parametrize("wish", ["no-preference", "reduce"])
def test_with_reduced_motion_nothing_moves_and_there_is_still_time_to_look(tablet, wish):
    tablet.page.emulate_media(reduced_motion=wish)
    play(tablet, ())
    tablet.page.evaluate("""() => {
      window.moving = 0;
      clock.onTick = () => (moving += document.getAnimations().length);
    }""")
    for move in (*A_MATCH, *A_MISS):
        tablet.make(move)
    assert seconds_until(tablet, TURN) >= 2.5
    tablet.wait(10)
    assert bool(tablet.page.evaluate("moving")) == (wish != "reduce")


def test_on_android_no_typed_text_reaches_a_voice(tablet):
    android = (
        "Object.defineProperty(navigator, 'platform', { value: 'Linux armv81' }), spoiled = true"
    )
    tablet.page.evaluate(android)
    tablet.enrol("Quillon")
    tablet.install_voices(voice("en-US"))
    tablet.resume(positions.short_race(open_hands=True))
    tablet.play(MONSTER)
    tablet.wait(20)
    album = tablet.value("gallery")
    album.rename(next(iter(album.monsters)), "Quillon’s pet", 1)
    tablet.keep(album)
    tablet.tap(".to-gallery")
    tablet.wait(10)
    said = " ".join(line["text"] for line in tablet.said)
    assert "Panda, your turn!" in said and "Quillon" not in said
    tablet.go_home()
    tablet.visit_grown_ups()
    assert "never given a name" in tablet.text(".note")
