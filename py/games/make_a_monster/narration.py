"""What is said during Make a Monster. Sentences are whole, so that they translate well."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Event
from engine.i18n import N_, _
from engine.lines import Line, name_of
from engine.seats import Seat
from games.make_a_monster.cards import PARTS, SCIENTIST, TAKES, WILD, Piece
from games.make_a_monster.events import Discarded, Drew, Finished, Placed, Reshuffled, Taken

NAMES = {
    # Translators: the names of the five monsters. Keep them short and funny.
    "blue": N_("Bloop"),
    "green": N_("Snap"),
    "orange": N_("Fuzz"),
    "pink": N_("Lulu"),
    "purple": N_("Ziggy"),
    # Translators: the rainbow monster whose parts a Wild card turns into.
    WILD: N_("Rainbow"),
}


class _SlotWords(NamedTuple):
    part: str
    take_card: str
    placed: str
    taken: str
    copied: str


_WORDS = {
    "head": _SlotWords(
        N_("{monster}’s head"),
        N_("Take a head"),
        N_("{name} gets a head!"),
        N_("{name} takes a head from {other}!"),
        N_("{name} gets a head just like {other}’s!"),
    ),
    "body": _SlotWords(
        N_("{monster}’s body"),
        N_("Take a body"),
        N_("{name} gets a body!"),
        N_("{name} takes a body from {other}!"),
        N_("{name} gets a body just like {other}’s!"),
    ),
    "left-arm": _SlotWords(
        N_("{monster}’s left arm"),
        N_("Take a left arm"),
        N_("{name} gets a left arm!"),
        N_("{name} takes a left arm from {other}!"),
        N_("{name} gets a left arm just like {other}’s!"),
    ),
    "right-arm": _SlotWords(
        N_("{monster}’s right arm"),
        N_("Take a right arm"),
        N_("{name} gets a right arm!"),
        N_("{name} takes a right arm from {other}!"),
        N_("{name} gets a right arm just like {other}’s!"),
    ),
    "left-leg": _SlotWords(
        N_("{monster}’s left leg"),
        N_("Take a left leg"),
        N_("{name} gets a left leg!"),
        N_("{name} takes a left leg from {other}!"),
        N_("{name} gets a left leg just like {other}’s!"),
    ),
    "right-leg": _SlotWords(
        N_("{monster}’s right leg"),
        N_("Take a right leg"),
        N_("{name} gets a right leg!"),
        N_("{name} takes a right leg from {other}!"),
        N_("{name} gets a right leg just like {other}’s!"),
    ),
}


def piece_name(piece: Piece, slot: str) -> str:
    return _(_WORDS[slot].part).format(monster=_(NAMES[piece.colour]))


def card_name(card: str) -> str:
    if card in PARTS:
        return piece_name(Piece(card), PARTS[card][1])
    if card in TAKES:
        return _(_WORDS[TAKES[card]].take_card)
    return _("Wild card") if card == WILD else _("Scientist")


def narrate(event: Event, seats: Sequence[Seat]) -> list[Line]:
    def about(sentence: str, seat: int, other: int = 0, card: str = "") -> list[Line]:
        names = {"name": name_of(seats[seat]), "other": name_of(seats[other])}
        return [Line(sentence.format(**names, card=card))]

    match event:
        case Drew(card=str(card), secret=False):
            return [Line(card_name(card))]
        case Placed(seat, slot):
            return about(_(_WORDS[slot].placed), seat)
        case Taken(source, target, slot, copied=copied):
            return about(_(_WORDS[slot].copied if copied else _WORDS[slot].taken), target, source)
        case Discarded(card=card, played=True) if card == SCIENTIST:
            return [Line(_("The Scientist brings two more cards!"))]
        case Discarded(seat, card, played=False):
            return about(_("{name} puts a card away: {card}."), seat, card=card_name(card))
        case Reshuffled():
            return [Line(_("The old cards make a new pile."))]
        case Finished(seat):
            return about(_("{name} has made a monster!"), seat)
    return []
