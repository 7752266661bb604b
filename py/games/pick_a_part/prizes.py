"""What a finished game gives a child: a sticker, and the finished pictures as backdrops."""

from engine.saves import Save
from games.pick_a_part.state import View
from pictures.stickers import Prizes, stickers_of
from pictures.towers.tower import is_tower
from storage.store import Store


def keep(store: Store, save: Save) -> None:
    """Give each child at a finished game's table their prizes, once, whoever won."""
    if save.match.to_move is None:
        for seat, child in save.children.items():
            with store.changing(Prizes, child) as prizes:
                award(prizes, save, seat)


def award(prizes: Prizes, save: Save, seat: int) -> None:
    view: View = save.match.view(0)
    won = view.won[seat]
    found = [stickers_of(save.pictures[picture])[part] for picture, part in won if part is not None]
    finished = [
        save.pictures[card.picture] for won in view.won for card in won if card.part is None
    ]
    # Towers share a few plain backdrops, which would fill the shelf with twins.
    scenes = [picture for picture in finished if not is_tower(picture)]
    prizes.award(save.id, found, save.pictures, scenes, save.wish)
