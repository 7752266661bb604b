"""What a finished game gives a child: a sticker, and the finished pictures as backdrops."""

from collections.abc import Sequence
from zlib import crc32

from engine.saves import Save
from games.pick_a_part.state import View
from pictures.stickers import Prizes, stickers_of


def game_id(save: Save) -> str:
    return f"{crc32(f'{save.match.seed} {save.match.moves}'.encode()):08x}"


def award(prizes: Prizes, save: Save, seats: Sequence[int]) -> None:
    """Add the prizes of a finished game in which the child had these seats, whoever won."""
    view: View = save.match.view(0)
    won = (card for seat in seats for card in view.won[seat])
    found = [stickers_of(save.pictures[picture])[part] for picture, part in won if part is not None]
    finished = [
        save.pictures[card.picture] for won in view.won for card in won if card.part is None
    ]
    prizes.award(game_id(save), found, save.pictures, finished)
