"""What the monsters and their parts are called."""

from engine.lines import S_, Line, line
from monsters.parts import WILD, Piece

NAMES = {
    # Translators: the names of the monsters. Keep them short and funny.
    "blue": S_("Bloop", fills="monster"),
    "green": S_("Snap", fills="monster"),
    "orange": S_("Fuzz", fills="monster"),
    "pink": S_("Lulu", fills="monster"),
    "purple": S_("Ziggy", fills="monster"),
    # Translators: a monster who is a pirate crab.
    "red": S_("Pinch", fills="monster"),
    # Translators: a monster who is a noisy bird.
    "yellow": S_("Squawk", fills="monster"),
    # Translators: a monster who is an octopus from space.
    "teal": S_("Squiggle", fills="monster"),
    # Translators: a monster who is a tree stump.
    "brown": S_("Conker", fills="monster"),
    # Translators: a monster who is a bat in starry pyjamas.
    "navy": S_("Twinkle", fills="monster"),
    # Translators: the rainbow monster whose parts a Wild card turns into.
    WILD: S_("Rainbow", fills="monster"),
}


PART_NAMES = {
    "head": S_("{monster}’s head"),
    "body": S_("{monster}’s body"),
    "left-arm": S_("{monster}’s left arm"),
    "right-arm": S_("{monster}’s right arm"),
    "left-leg": S_("{monster}’s left leg"),
    "right-leg": S_("{monster}’s right leg"),
}


def piece_line(piece: Piece, slot: str) -> Line:
    return line(PART_NAMES[slot], monster=NAMES[piece.colour])


def piece_name(piece: Piece, slot: str) -> str:
    return piece_line(piece, slot).text
