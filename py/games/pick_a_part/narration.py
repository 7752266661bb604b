"""What is said during Pick-A-Part."""

from collections.abc import Sequence

from engine.game import Event
from engine.i18n import _
from engine.lines import S_, Line, line, name_of
from engine.seats import Seat
from games.pick_a_part.events import (
    ClaimedWrongly,
    Collected,
    Matched,
    Missed,
    Opened,
    Shuffled,
    TurnedBack,
)
from games.pick_a_part.state import Card
from pictures.words import Words


def narrate(event: Event, seats: Sequence[Seat], words: Sequence[Words]) -> list[Line]:
    match event:
        case Opened(card=card):
            return [words[card.picture].name(card.part)]
        case Matched(card=Card(picture, int(part))):
            return [words[picture].stories[part]]
        case Missed(seat) if not seats[seat].is_person:
            return [line(S_("Oops! Not that one."))]
        case Missed():
            return [line(S_("That is not in this picture."))]
        case Collected(seat, full_set=True):
            caption = _("{name} has the whole set!").format(name=name_of(seats[seat]))
            return [line(S_("That is the whole set!"), caption=caption)]
        case Collected(seat):
            caption = _("{name} gets the big card!").format(name=name_of(seats[seat]))
            return [line(S_("Here comes the big card!"), caption=caption)]
        case ClaimedWrongly():
            return [line(S_("Not yet! A part is still hiding."))]
        case TurnedBack(goes_again=True):
            return [line(S_("Go again!"))]
        case Shuffled(("large",)):
            return [line(S_("The big cards get mixed up!"))]
        case Shuffled():
            return [line(S_("All the cards get mixed up!"))]
    return []
