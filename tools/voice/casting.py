"""Reads voices/voices.toml: which voice speaks a language, and the help that it needs."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field

from tools.voice.packs import FOLDER


@dataclass(frozen=True)
class Casting:
    """The voice for one language, with its respellings and homophones."""

    voice: str
    accent: str
    has_word_stress: bool = True
    respellings: Mapping[str, str] = field(default_factory=dict)
    whole_lines: Mapping[str, str] = field(default_factory=dict)
    homophones: Mapping[str, str] = field(default_factory=dict)

    def respelled(self, text: str) -> str:
        return self.whole_lines.get(text) or _replaced(text, self.respellings)

    def without_homophones(self, text: str) -> str:
        return _replaced(text, self.homophones)

    def source(self, text: str) -> str:
        """Return the voice and spelling that a clip is made from.

        The clip is made again when this changes.
        """
        spelling = self.respelled(text)
        return self.voice if spelling == text else f"{self.voice}: {spelling}"


def read() -> dict[str, Casting]:
    tables = tomllib.loads((FOLDER / "voices.toml").read_text("utf-8"))
    return {language: Casting(**table) for language, table in tables.items()}


def _replaced(text: str, words: Mapping[str, str]) -> str:
    for old, new in words.items():
        text = re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", new, text, flags=re.IGNORECASE)
    return text
