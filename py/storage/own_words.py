"""The words that a family has said or typed in its own languages.

The record names each recording by an id, and the sound itself is a row of its own. So a launch
reads no sound. The formats are in docs/developers/storage.md.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from engine.i18n import ngettext
from engine.records import Record, check_version, damaged, get, get_text
from storage.joins import is_later, next_time

VERSION = 1
LONGEST_NAME, LONGEST_TEXT = 40, 80
SOUND_ID = re.compile("[0-9a-f]{16}")

_UNLISTED = "x-"
_CODE = re.compile("[a-z]{1,3}([-_][A-Za-z0-9]{2,8})?")


def unlisted_code(name: str) -> str:
    """Return the code of a language that the app does not know. Two devices get the same one."""
    plain = unicodedata.normalize("NFC", " ".join(name.casefold().split()))
    return f"{_UNLISTED}{crc32(plain.encode()):08x}"


def is_unlisted(code: str) -> bool:
    return code.startswith(_UNLISTED)


class OwnWord(NamedTuple):
    """One word. What was never given is None, and what was removed is empty."""

    text: str | None = None
    sound: str | None = None
    """The id of its recording."""
    changed: int = 0

    @property
    def is_given(self) -> bool:
        return bool(self.text or self.sound)


class OwnLanguage(NamedTuple):
    name: str
    words: Mapping[str, OwnWord]
    """Each word by its `Line.key`."""

    @property
    def size(self) -> str:
        count = sum(word.is_given for word in self.words.values())
        return ngettext("{count} word", "{count} words", count).format(count=count)


@dataclass(frozen=True)
class OwnWords:
    """A device's own words, by the code of their language."""

    languages: Mapping[str, OwnLanguage] = field(default_factory=dict)

    def word(self, code: str, key: str) -> OwnWord:
        language = self.languages.get(code)
        return language.words.get(key, OwnWord()) if language else OwnWord()

    def sounds(self) -> set[str]:
        languages = self.languages.values()
        return {word.sound for each in languages for word in each.words.values() if word.sound}

    def with_language(self, code: str, name: str) -> "OwnWords":
        return OwnWords({code: OwnLanguage(name[:LONGEST_NAME], {}), **self.languages})

    def without_language(self, code: str) -> "OwnWords":
        return OwnWords({each: kept for each, kept in self.languages.items() if each != code})

    def only(self, code: str) -> "OwnWords":
        return OwnWords({code: self.languages[code]})

    def with_word(self, code: str, key: str, now: int, **changes: str) -> "OwnWords":
        """Return these words with the `text` or the `sound` of one changed."""
        (name, words), old = self.languages[code], self.word(code, key)
        text, sound = changes.get("text", old.text), changes.get("sound", old.sound)
        new = OwnWord(text and text[:LONGEST_TEXT], sound, next_time(old.changed, now))
        return OwnWords({**self.languages, code: OwnLanguage(name, {**words, key: new})})

    def joined(self, arriving: "OwnWords") -> "OwnWords":
        def later(here: OwnWord, there: OwnWord) -> OwnWord:
            if not is_later(there.changed, here.changed):
                here, there = there, here
            # One person may have typed a word that another has only said.
            text = here.text if there.text is None else there.text
            return OwnWord(text, here.sound if there.sound is None else there.sound, there.changed)

        return self._merged(arriving, later)

    def restored(self, arriving: "OwnWords", now: int) -> "OwnWords":
        def theirs(here: OwnWord, there: OwnWord) -> OwnWord:
            is_same = (here.text, here.sound) == (there.text, there.sound)
            return here if is_same else there._replace(changed=next_time(here.changed, now))

        return self._merged(arriving, theirs)

    def record(self) -> Record:
        languages = {
            code: {"name": name, "words": {key: word._asdict() for key, word in words.items()}}
            for code, (name, words) in self.languages.items()
        }
        return {"version": VERSION, "languages": languages}

    def _merged(
        self, arriving: "OwnWords", choose: Callable[[OwnWord, OwnWord], OwnWord]
    ) -> "OwnWords":
        languages = dict(self.languages)
        for code, theirs in arriving.languages.items():
            name, here = languages.get(code, theirs)
            chosen = {k: choose(here[k], w) if k in here else w for k, w in theirs.words.items()}
            languages[code] = OwnLanguage(name, {**here, **chosen})
        return OwnWords(languages)


def read_own_words(record: Record) -> OwnWords:
    check_version(record, VERSION)
    stored = get(record, "languages", dict)
    if not all(map(_CODE.fullmatch, stored)):
        raise damaged("languages")
    return OwnWords({code: _read_language(get(stored, code, dict)) for code in stored})


def _read_language(record: Record) -> OwnLanguage:
    words = get(record, "words", dict)
    name = get_text(record, "name", LONGEST_NAME)
    return OwnLanguage(name, {key: _read_word(get(words, key, dict)) for key in words})


def _read_word(record: Record) -> OwnWord:
    text = None if record.get("text") is None else get_text(record, "text", LONGEST_TEXT)
    sound = None if record.get("sound") is None else get(record, "sound", str)
    if sound and not SOUND_ID.fullmatch(sound):
        raise damaged("sound")
    return OwnWord(text, sound, get(record, "changed", int))
