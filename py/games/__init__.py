"""The games. Every folder here is one, and is named after the game's id with `_` for `-`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from engine.game import Game

_FOUND = [import_module(f"games.{folder.name}").GAME for folder in iter_modules(__path__)]

GAMES: dict[str, Game[Any, Any]] = {
    game.id: game for game in sorted(_FOUND, key=lambda game: (game.position, game.id))
}
