"""The monsters that a game has finished, which go to the children's galleries."""

from engine.saves import Save
from games.make_a_monster.casting import Cast
from games.make_a_monster.state import View
from monsters.album import Parts, id_for
from monsters.gallery import Gallery
from storage.store import Store


def keep(store: Store, save: Save) -> None:
    """Put each monster that a child has finished into that child's gallery, once."""
    for seat in save.match.view(0).finished:
        if child := save.seats[seat].child:
            gallery, monster = Gallery(store, child), id_of(save, seat)
            if not gallery.load().has_met(monster):
                gallery.keep(monster, parts_of(save, seat))


def id_of(save: Save, seat: int) -> str:
    """Return the id of the monster that a player has finished."""
    return id_for(f"{save.match.seed}.{seat}", parts_of(save, seat))


def parts_of(save: Save, seat: int) -> Parts:
    view: View = Cast(save.pictures).shown(save.match.view(0))
    return tuple(piece.colour for piece in view.monsters[seat] if piece)
