"""The voice packs, and what can be checked of their tool without its models."""

import re

import pytest

from engine.lines import S_, about, line, turn_call
from engine.records import Unreadable
from engine.seats import ANIMALS, PERSON, ROBOTS, Seat
from tools import messages
from tools.files import BuildError, read
from tools.voice import casting, packs, recordings, script
from tools.voice.packs import Clip
from ui.audio import voice_packs


@pytest.mark.slow
@pytest.mark.parametrize("language", sorted({"en", "es", "fr", "it", *packs.languages()}))
def test_every_line_has_a_clip_and_the_pack_is_fit_to_ship(language):
    faults = list(packs.faults(language, script.texts(language)))
    assert not faults, f"Run: python3 run.py voice {language}"


@pytest.mark.parametrize("language", sorted(casting.read()))
def test_no_clip_is_older_than_its_respelling(language):
    cast, clips = casting.read()[language], packs.load(packs.path_of(language))
    assert clips
    assert not [t for t, c in clips.items() if c.source not in (packs.RECORDING, cast.source(t))]


def test_every_line_is_made_from_a_marked_message():
    sources = read("py/**/*.py")
    del sources["py/engine/lines.py"]
    unmarked = re.compile(rb"\b(Line|Spoken)\(|\btyped\(\s*(_|ngettext)\(")
    assert [path for path, source in sources.items() if unmarked.search(source)] == []


def test_every_player_can_be_called_whatever_name_was_typed():
    texts = script.texts("en")
    seats = [Seat(PERSON, animal, "red", "Zoë") for animal in ANIMALS]
    seats += [Seat("easy", robot, "red", "Zoë") for robot in ROBOTS]
    for call in map(turn_call, seats):
        assert "Zoë" in call.text
        assert set(call.clips) <= set(texts)
    assert turn_call(seats[0]).clips == ("Panda", "It’s your turn!")
    assert turn_call(seats[0]).after_name in texts


def test_an_animal_costs_one_clip_and_a_robot_has_only_the_lines_that_it_can_say():
    texts = script.texts("en")
    assert [text for text in texts if "Panda" in text] == ["Panda"]
    assert "Pip wins!" in texts
    assert "Pip, your turn!" not in texts
    won = about(Seat("easy", "pip", "red"), S_("{name} wins!"), after_name=S_("You win!"))
    assert won.clips == ("Pip wins!",)


@pytest.mark.parametrize("language", sorted(messages.catalogues()))
def test_forty_children_and_four_guests_are_each_called_something_else(language):
    catalogue = messages.catalogues()[language]
    assert len({catalogue[name].string for name in ANIMALS.values()} - {""}) == 44


def test_a_persons_line_with_nothing_to_follow_the_name_is_left_to_the_device():
    said = about(Seat(PERSON, "cow", "red"), S_("{name} wins!"))
    assert said.clips == (said.text,) == ("Cow wins!",)
    assert said.text not in script.texts("en")


def test_a_caption_may_say_more_than_its_clip():
    said = line(S_("A new head!"), caption="Panda gets a head!")
    assert (said.text, said.clips) == ("Panda gets a head!", ("A new head!",))


def test_a_recorded_name_is_used_only_where_a_sentence_can_follow_it():
    assert about(Seat(PERSON, "cow", "red", "Zoë"), S_("{name} wins!")).to is None


def listed(monkeypatch, source):
    monkeypatch.setattr(script, "ANIMALS", {})
    monkeypatch.setattr(script, "_things", lambda _language: set())
    monkeypatch.setattr(script, "read", lambda _pattern: {"py/new.py": source.encode()})
    return script.texts("en")


def test_names_and_choices_are_spelled_out(monkeypatch):
    source = 'S_("Hi, {pet}!"); S_("Rex", fills="pet"); S_("Tom", fills="pet"); S_("up | down")'
    assert listed(monkeypatch, source) == ["Hi, Rex!", "Hi, Tom!", "Rex", "Tom", "down", "up"]


@pytest.mark.parametrize(
    ("source", "complaint"),
    [("S_(text)", "py/new.py:1"), ('S_(f"{n} cards")', "literal"), ('S_("{n} cards")', "fills")],
)
def test_a_message_that_cannot_have_a_clip_is_refused(monkeypatch, source, complaint):
    with pytest.raises(BuildError, match=complaint):
        listed(monkeypatch, source)


def test_a_pack_gives_back_its_clips_and_knows_when_it_is_damaged(tmp_path):
    clips = {"l’île": Clip(b"one", "ff_siwis", "Lille"), "two": Clip(b"\0\xff", packs.RECORDING)}
    packs.save(tmp_path / "fr.pack", clips)
    assert packs.load(tmp_path / "fr.pack") == clips
    whole = (tmp_path / "fr.pack").read_bytes()
    newer = whole.replace(b'"version": 1', b'"version": 2')
    for broken in (*(whole[:end] for end in range(len(whole))), newer, b"<!doctype html>"):
        with pytest.raises(Unreadable):
            voice_packs.read_index(broken, len(broken))


def test_a_pack_with_a_missing_unused_or_too_often_misheard_clip_may_not_ship(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(packs, "FOLDER", tmp_path)
    clips = {str(n): Clip(b"", "voice", None if n else "hero") for n in range(20)}
    for language in ("en", "fr"):
        packs.save(packs.path_of(language), clips)
    assert list(packs.faults("fr", clips)) == []
    assert "more than 2%" in next(packs.faults("en", clips))
    changed = [*list(clips)[1:], "new"]
    assert list(packs.faults("fr", changed)) == ["no clip for 'new'", "unused clip for '0'"]


def test_recordings_are_found_by_their_words_and_a_stray_is_named(tmp_path):
    texts = ["Go again!", "l’île", "the frog"]
    for name in ("Go again.m4a", "l-i\u0302le.wav", ".DS_Store"):
        (tmp_path / name).touch()
    assert list(recordings.find(tmp_path, texts)) == texts[:2]
    (tmp_path / "the-frg.wav").touch()
    with pytest.raises(BuildError, match=r"the-frg\.wav"):
        recordings.find(tmp_path, texts)
