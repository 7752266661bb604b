"""The list of games. A game's folder is named after its id."""

from typing import Any

from engine.game import Game
from games import make_a_monster, pick_a_part

GAMES: dict[str, Game[Any, Any]] = {
    game.id: game for game in (pick_a_part.GAME, make_a_monster.GAME)
}
