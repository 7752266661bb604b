"""Names the things in other languages, from Unicode CLDR and the tables in img/things/names/."""

import json
import re
import tomllib
from collections.abc import Mapping, Sequence

from tools.files import NODE_MODULES, BuildError
from tools.things.entries import FOLDER, Entry

ANNOTATIONS = NODE_MODULES / "cldr-annotations-full/annotations"


def names(language: str, things: Sequence[Entry]) -> dict[str, str]:
    """Return each thing's name by id. One that has none in this language is left out."""
    labels, corrected = _labels(language), corrections(language)
    if unknown := corrected.keys() - {thing.id for thing in things}:
        raise BuildError(f"names/{language}.toml names no such thing: {', '.join(sorted(unknown))}")
    found = {thing.id: corrected.get(thing.id) or labels.get(thing.emoji) for thing in things}
    articles = tomllib.loads((FOLDER / "articles.toml").read_text("utf-8")).get(language, {})
    return {thing: _article(name, articles) + name for thing, name in found.items() if name}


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
    annotations = json.loads(path.read_bytes())["annotations"]["annotations"]
    emoji = json.loads((NODE_MODULES / "@iconify-json/noto/chars.json").read_bytes())
    labels = {}
    for code, name in emoji.items():
        # CLDR lists an emoji without its variation selector.
        text = "".join(chr(int(each, 16)) for each in code.split("-") if each != "fe0f")
        if spoken := annotations.get(text, {}).get("tts"):
            labels[name] = spoken[0]
    return labels
