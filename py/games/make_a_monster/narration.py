"""What is said during Make a Monster. Sentences are whole, so that they translate well."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.game import Event
from engine.i18n import N_, _
from engine.lines import S_, Line, Spoken, about, line, name_of
from engine.seats import Seat
from games.make_a_monster.cards import SCIENTIST, TAKES
from games.make_a_monster.events import Discarded, Drew, Finished, Placed, Reshuffled, Taken
from games.make_a_monster.goals import Goal, shown_goal
from games.make_a_monster.plays import Arrival, fits, with_arrival
from games.make_a_monster.state import View
from monsters.parts import PARTS, WILD, Piece
from monsters.words import NAMES, PART_NAMES, piece_line

FEW_PARTS = 2
"""A child can keep this many missing parts in mind."""
_ONE_MONSTER = S_("All six parts must come from the same monster.")


class _SlotWords(NamedTuple):
    """The names and sentences for one slot of a monster."""

    take_card: Spoken
    give_card: Spoken
    placed: str
    taken: str
    copied: str
    placed_aloud: Spoken
    """The voice leaves out the names that the captions have, as each would need its own clip."""
    taken_aloud: Spoken


_WORDS = {
    "head": _SlotWords(
        S_("Take a head"),
        S_("Give a head"),
        N_("{name} gets a head!"),
        N_("{name} takes a head from {other}!"),
        N_("{name} gets a head just like {other}’s!"),
        S_("A new head!"),
        S_("The head hops over!"),
    ),
    "body": _SlotWords(
        S_("Take a body"),
        S_("Give a body"),
        N_("{name} gets a body!"),
        N_("{name} takes a body from {other}!"),
        N_("{name} gets a body just like {other}’s!"),
        S_("A new body!"),
        S_("The body hops over!"),
    ),
    "left-arm": _SlotWords(
        S_("Take a left arm"),
        S_("Give a left arm"),
        N_("{name} gets a left arm!"),
        N_("{name} takes a left arm from {other}!"),
        N_("{name} gets a left arm just like {other}’s!"),
        S_("A new left arm!"),
        S_("The left arm hops over!"),
    ),
    "right-arm": _SlotWords(
        S_("Take a right arm"),
        S_("Give a right arm"),
        N_("{name} gets a right arm!"),
        N_("{name} takes a right arm from {other}!"),
        N_("{name} gets a right arm just like {other}’s!"),
        S_("A new right arm!"),
        S_("The right arm hops over!"),
    ),
    "left-leg": _SlotWords(
        S_("Take a left leg"),
        S_("Give a left leg"),
        N_("{name} gets a left leg!"),
        N_("{name} takes a left leg from {other}!"),
        N_("{name} gets a left leg just like {other}’s!"),
        S_("A new left leg!"),
        S_("The left leg hops over!"),
    ),
    "right-leg": _SlotWords(
        S_("Take a right leg"),
        S_("Give a right leg"),
        N_("{name} gets a right leg!"),
        N_("{name} takes a right leg from {other}!"),
        N_("{name} gets a right leg just like {other}’s!"),
        S_("A new right leg!"),
        S_("The right leg hops over!"),
    ),
}


def card_line(card: str, *, giving: bool = False) -> Line:
    """Return the line that names a card. When playing together, a Take is for `giving`."""
    if card in PARTS:
        return piece_line(Piece(card), PARTS[card][1])
    if card in TAKES:
        words = _WORDS[TAKES[card]]
        return line(words.give_card if giving else words.take_card)
    return line(S_("Wild card") if card == WILD else S_("Scientist"))


def card_name(card: str, *, giving: bool = False) -> str:
    return card_line(card, giving=giving).text


def goal_lines(goal: Goal) -> list[Line]:
    """Name the monster to make in the Challenge or, near the end, the parts that it lacks."""
    if goal.colour is None:
        return [line(_ONE_MONSTER)]
    monster = NAMES[goal.colour]
    if len(goal.lacks) > FEW_PARTS:
        return [line(S_("Find all the parts of {monster}!"), monster=monster)]
    lines = [line(S_("Here is what is still missing."), caption=_("Still missing:"))]
    for slot, card in zip(goal.lacks, goal.cards, strict=True):
        comma = "" if slot == goal.lacks[-1] else ","
        lines.append(line(PART_NAMES[slot], caption=card_name(card) + comma, monster=monster))
    return lines


def mismatch_lines(arrival: Arrival, view: View) -> list[Line]:
    """Say why a new part does not help in the Challenge, or why a full monster has not won."""
    after = with_arrival(view, arrival)
    was_full, is_full = (None not in each.monsters[arrival.seat] for each in (view, after))
    if is_full and not was_full and shown_goal(after, arrival.seat).lacks:
        return [line(_ONE_MONSTER)]
    if not fits(arrival, view):
        return [line(S_("Oops, that part belongs to another monster."))]
    return []


def narrate(event: Event, seats: Sequence[Seat], *, giving: bool = False) -> list[Line]:
    def with_names(caption: str, seat: int, other: int = 0, card: str = "") -> str:
        return caption.format(name=name_of(seats[seat]), other=name_of(seats[other]), card=card)

    match event:
        case Drew(card=str(card), secret=False):
            return [card_line(card, giving=giving)]
        case Placed(seat, slot):
            caption = with_names(_(_WORDS[slot].placed), seat)
            return [line(_WORDS[slot].placed_aloud, caption=caption)]
        case Taken(source, target, slot, copied=True):
            caption = with_names(_(_WORDS[slot].copied), target, source)
            return [line(S_("Now they both have one!"), caption=caption)]
        case Taken(source, target, slot):
            caption = with_names(_(_WORDS[slot].taken), target, source)
            return [line(_WORDS[slot].taken_aloud, caption=caption)]
        case Discarded(card=card, played=True) if card == SCIENTIST:
            return [line(S_("The Scientist brings two more cards!"))]
        case Discarded(seat, card, played=False):
            name = card_name(card, giving=giving)
            caption = with_names(_("{name} puts a card away: {card}."), seat, card=name)
            return [line(S_("That card is put away."), caption=caption)]
        case Reshuffled():
            return [line(S_("The old cards make a new pile."))]
        case Finished(seat):
            made = S_("{name} has made a monster!")
            return [about(seats[seat], made, after_name=S_("You made a monster!"))]
    return []
