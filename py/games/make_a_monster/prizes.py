"""The monsters that a game has finished, which go to the players' galleries."""

from engine.saves import Save
from games.make_a_monster.state import View
from monsters.album import Parts, id_for


def id_of(save: Save, seat: int) -> str:
    """The id of the monster that a player has finished."""
    return id_for(f"{save.match.seed}.{seat}", _parts_of(save, seat))


def finished_in(save: Save) -> dict[str, Parts]:
    """The monsters that a game has finished so far, by id."""
    view: View = save.match.view(0)
    return {id_of(save, seat): _parts_of(save, seat) for seat in view.finished}


def _parts_of(save: Save, seat: int) -> Parts:
    view: View = save.match.view(0)
    return tuple(piece.colour for piece in view.monsters[seat] if piece)
