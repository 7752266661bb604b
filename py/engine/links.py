"""Links that start a game, such as `#game=pick-a-part&seats=person,easy&pictures=4`."""

import re
from collections.abc import Mapping
from dataclasses import fields
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from engine.computer import LEVELS
from engine.game import Game
from engine.i18n import _
from engine.match import SEEDS, check_players
from engine.options import BadSetup
from engine.seats import PERSON, seats_for
from engine.setup import Setup

CLOSING_MARKS = ".,;:!?)]>\"'”’»。、"

_WORDS = {"true": 1, "on": 1, "yes": 1, "false": 0, "off": 0, "no": 0}


def link_in(message: str) -> str:
    """Return the first link in a message, from its `#` on, or an empty string."""
    found = re.search(r"#(\w+=\S*|trail\b)", message)
    return found[0] if found else ""


def parse_link(address: str) -> dict[str, str]:
    """Return the keys and values after an address's `#`, as they were before a mailer had them."""
    text = re.sub("&(amp;)+", "&", address.partition("#")[2].strip())
    link = dict(parse_qsl(text, keep_blank_values=True))
    # A sentence's last mark may have come along. A deck's name may end in one of its own.
    last = next(reversed(link), "")
    if last and (last != "deck" or link[last].startswith("deck-")):
        link[last] = link[last].rstrip(CLOSING_MARKS)
    return link


def one_of(name: str, value: str, allowed: Mapping[str, object] | tuple[str, ...]) -> str:
    if value not in allowed:
        raise BadSetup(
            _("“{name}” cannot be “{value}”. It can be: {allowed}.").format(
                name=name, value=value[:40], allowed=", ".join(allowed)
            )
        )
    return value


def read_link(game: Game[Any, Any], link: Mapping[str, str]) -> tuple[Setup, int | None]:
    """Return the set-up and the seed that a link asks for. Raises `BadSetup`."""
    players = link.get("seats", f"{PERSON},{PERSON}").split(",")
    check_players(game, len(players))
    seats = seats_for([one_of("seats", player.strip(), (PERSON, *LEVELS)) for player in players])
    defaults = {option.name: option.default for option in fields(game.options)}
    options = {
        name: _typed(text, defaults.get(name))
        for name, text in link.items()
        if name not in ("game", "seats", "seed", "pace")
    }
    return Setup.checked(game, seats, options), _seed(link["seed"]) if "seed" in link else None


def write_link(game: Game[Any, Any], setup: Setup, seed: int | None = None, pace: str = "") -> str:
    """Return the link for a set-up, from `#` on.

    It names nobody, and leaves out options that are at their default.
    """
    defaults = Setup.checked(game, setup.seats, {}).options
    link = {"game": game.id, "seats": ",".join(seat.player for seat in setup.seats)}
    link |= {name: _text(value) for name, value in setup.options.items() if value != defaults[name]}
    if pace:
        link["pace"] = pace
    if seed is not None:
        link["seed"] = str(seed)
    return "#" + urlencode(link, safe=",")


def is_on_this_device(address: str) -> bool:
    """Whether an address is a file or a loopback address, which no other device can open."""
    parts = urlsplit(address)
    host = parts.hostname or ""
    is_loopback = host in ("::1", "0.0.0.0") or re.fullmatch(r"127[.\d]+|(.+\.)?localhost", host)
    return parts.scheme not in ("http", "https") or bool(is_loopback)


def _text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)


def _typed(text: str, default: object) -> object:
    """Convert a link's text to the type of an option's default.

    Text that does not fit stays text, for the option's own check to name.
    """
    if isinstance(default, str):
        return text
    if isinstance(default, tuple):
        return [_typed(each, 0) for each in text.split(",")]
    if isinstance(default, bool) and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    try:
        return int(text)
    except ValueError:
        return text


def _seed(text: str) -> int:
    seed = _typed(text, 0)
    if not isinstance(seed, int) or seed not in SEEDS:
        raise BadSetup(
            _("“{name}” must be a whole number from {low} to {high}, not “{value}”.").format(
                name="seed", low=0, high=SEEDS[-1], value=text[:40]
            )
        )
    return seed
