"""Names the things in other languages, from Unicode CLDR and the tables in img/things/names/."""

import json
import re
import tomllib
from collections.abc import Mapping, Sequence

from tools.files import NODE_MODULES, BuildError
from tools.things.entries import FOLDER, Entry

ANNOTATIONS = NODE_MODULES / "cldr-annotations-full/annotations"
FEWEST = 200
"""A language that CLDR has fewer names in is a regional variant, or has barely been begun."""
MISNAMED = """
    boot cake can caterpillar cheeseburger clover cup earth goal hat helmet juice leaf lightning
    lock log mailbox nest orange pudding shampoo ship snowman sun thumb thundercloud vest
"""
"""CLDR's label for these is not their name: it calls the lightning “high voltage”."""


def names(language: str, things: Sequence[Entry]) -> dict[str, str]:
    """Return each thing's name by id. One that has none in this language is left out."""
    labels, corrected = _labels(language), corrections(language)
    if unknown := corrected.keys() - {thing.id for thing in things}:
        raise BuildError(f"names/{language}.toml names no such thing: {', '.join(sorted(unknown))}")
    found = {thing.id: corrected.get(thing.id) or labels.get(thing.emoji) for thing in things}
    articles = tomllib.loads((FOLDER / "articles.toml").read_text("utf-8")).get(language, {})
    return {thing: _article(name, articles) + name for thing, name in found.items() if name}


def second_languages(things: Sequence[Entry]) -> dict[str, dict[str, str]]:
    """Return the names by id in each language that CLDR has enough of them in."""
    found, usable = {}, [thing for thing in things if thing.id not in MISNAMED.split()]
    for folder in sorted(ANNOTATIONS.iterdir()):
        labels = _labels(folder.name)
        named = {thing.id: labels[thing.emoji] for thing in usable if thing.emoji in labels}
        if len(named) >= FEWEST:
            found[folder.name] = named
    return found


def _article(name: str, articles: Mapping[str, str]) -> str:
    for article, patterns in articles.items():
        if re.fullmatch("|".join(patterns.split()), name.split()[0]):
            return article
    return articles.get("usual", "")


def corrections(language: str) -> dict[str, str]:
    path = FOLDER / f"names/{language}.toml"
    return tomllib.loads(path.read_text("utf-8")) if path.exists() else {}


def _labels(language: str) -> dict[str, str]:
    """Return CLDR's label for each emoji, by the emoji's name in the Noto set."""
    path = ANNOTATIONS / language.replace("_", "-") / "annotations.json"
    if not path.exists():
        return {}
    annotations = json.loads(path.read_bytes())["annotations"].get("annotations", {})
    emoji = json.loads((NODE_MODULES / "@iconify-json/noto/chars.json").read_bytes())
    labels = {}
    for code, name in emoji.items():
        # CLDR lists an emoji without its variation selector.
        text = "".join(chr(int(each, 16)) for each in code.split("-") if each != "fe0f")
        if spoken := annotations.get(text, {}).get("tts"):
            labels[name] = spoken[0]
    return labels
