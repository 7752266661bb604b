"""A child's first game of a kind: everyone is on one side, and the sun is slow to set."""

from typing import Any

from engine.game import Game
from engine.setup import Setup


def as_first_game(game: Game[Any, Any], setup: Setup) -> Setup:
    """Return the set-up of a first game, if this game can be played as one team."""
    return _switched(game, setup, is_on=True) if game.traits.long_day_option else setup


def after_first_game(game: Game[Any, Any], setup: Setup) -> Setup:
    """Return the race that follows a first game. Any other set-up stays as it is."""
    return _switched(game, setup, is_on=False) if is_first_game(game, setup) else setup


def is_first_game(game: Game[Any, Any], setup: Setup) -> bool:
    return bool(setup.options.get(game.traits.long_day_option))


def _switched(game: Game[Any, Any], setup: Setup, *, is_on: bool) -> Setup:
    traits = game.traits
    return setup.with_options(**{traits.team_option: is_on, traits.long_day_option: is_on})
