"""The library's files in the site. None of them is needed for the first screen."""

import json
from typing import Any

from tools import messages, pronunciations
from tools.art import drawing, to_text
from tools.files import ROOT, Files, cached, read
from tools.things.drawings import cut_out
from tools.things.entries import Entry, backdrops, entries
from tools.things.names import names, second_languages

THINGS = "vendor/things/things.json"
ART = "vendor/things/art.json"
WORDS = "vendor/words/"
LANGUAGES = "vendor/languages.json"
_INPUTS = (
    "img/things/**/*.*",
    "img/scenes/*.svg",
    "tools/things/*.py",
    "tools/art.py",
    "tools/layers.py",
    "tools/pronunciations.py",
)


def files() -> Files:
    things = entries()
    translated = sorted(path.stem for path in ROOT.glob("py/locales/*.po"))
    inputs = read(*_INPUTS, "package.json")
    drawn = cached("things", [read(*_INPUTS)], lambda: _drawn(things))
    key = {"languages": " ".join(translated).encode()}
    return drawn | cached("words", [inputs, key], lambda: _words(things, translated))


def _words(things: list[Entry], translated: list[str]) -> Files:
    """Make a file of the things' names for each language, and the list of those languages."""
    by_language = second_languages(things) | {code: names(code, things) for code in translated}
    by_language["en"] = {thing.id: thing.word for thing in things}
    files = {
        f"{WORDS}{code}.json": _json({t.word: named[t.id] for t in things if t.id in named})
        for code, named in by_language.items()
    }
    return files | {LANGUAGES: _json({code: messages.names_of(code) for code in by_language})}


def _drawn(things: list[Entry]) -> Files:
    """Pack all the drawings into one file, so that no request can give a card away."""
    scenery = (f"things/backdrops/{name}" for name in backdrops())
    art = {name: to_text(drawing(name)[name]) for name in scenery}
    phones = pronunciations.phones_of(thing.word for thing in things)
    records = {}
    for thing in things:
        art[f"things/{thing.id}"], shape = cut_out(thing)
        records[thing.id] = _record(thing, phones[thing.word]) | {"shape": shape}
    return {THINGS: _json(records), ART: _json(art)}


def _record(thing: Entry, phones: str) -> dict[str, Any]:
    # The sound chooses the article, as in “a unicorn”. Only vowels carry a stress digit.
    usual_article = "an" if phones.split()[0][-1].isdigit() else "a"
    return {
        "word": thing.word,
        "article": thing.article or usual_article,
        "kind": thing.kind,
        "role": thing.role,
        "backdrop": thing.backdrop,
        "looks": thing.like.split(),
        "sound": thing.sound,
        "phones": phones,
    }


def _json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
