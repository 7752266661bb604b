"""Reads and checks the lines of img/things/library/."""

import re
import tomllib
from dataclasses import dataclass
from typing import Any

from tools.art import IMG
from tools.files import BuildError, read

FOLDER = IMG / "things"
_ID = re.compile("[a-z]+(-[a-z]+)*")


@dataclass(frozen=True)
class Entry:
    """One thing as it is written."""

    id: str
    kind: str
    word: str
    role: str
    backdrop: str
    article: str = ""
    emoji: str = ""
    art: str = ""
    turn: int = 0
    foot: int | None = None
    seat: int | list[int] = 50
    like: str = ""
    sound: str = ""


def backdrops() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("backdrops/*.svg"))


def entries() -> list[Entry]:
    found: dict[str, Entry] = {}
    for path, text in read("library/*.toml", under=FOLDER).items():
        for kind, lines in tomllib.loads(text.decode()).items():
            for name, keys in lines.items():
                if name in found:
                    raise BuildError(f"{path}: {name} is in the library twice.")
                found[name] = entry(name, kind, keys)
    return list(found.values())


def entry(name: str, kind: str, keys: dict[str, Any]) -> Entry:
    """Check one line. Raises `BuildError` with what is wrong."""
    try:
        given: dict[str, Any] = {"word": name.replace("-", " "), **keys}
        thing = Entry(name, kind, **given)
    except TypeError as error:
        raise BuildError(f"The thing {name} has the wrong keys: {error}") from None
    needs = {
        "an id of small letters and hyphens": _ID.fullmatch(name),
        "the role base, middle or top": thing.role in ("base", "middle", "top"),
        "a backdrop from img/things/backdrops": thing.backdrop in backdrops(),
        "an emoji or art": thing.emoji or thing.art,
    }
    for need, is_met in needs.items():
        if not is_met:
            raise BuildError(f"The thing {name} needs {need}.")
    return thing
