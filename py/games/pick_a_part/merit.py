"""What playing really well is in Pick-A-Part: hardly ever forgetting a card that was shown."""

from collections.abc import Sequence

from engine.game import Event
from games.pick_a_part.events import ClaimedWrongly, Matched, Missed, Opened, Shuffled
from games.pick_a_part.state import View

MOST_SLIPS = 0.15
"""The share of a player's tries that may be slips."""


def played_well(view: View, events: Sequence[Event]) -> bool:
    """Whether few of the seat's tries were slips.

    A slip is a wrong claim, or a miss that a perfect memory would have spared them.
    """
    shown: dict[int, int] = {}
    wanted, tries, slips, should_know = -1, 0, 0, False
    for event in events:
        match event:
            case Opened(size="large", card=card):
                wanted = card.picture
            case Opened(place=place, card=card):
                should_know = place in shown or wanted in shown.values()
                shown[place] = card.picture
            case Matched(seat, place):
                del shown[place]
                tries += seat == view.seat
            case Missed(view.seat):
                tries, slips = tries + 1, slips + should_know
            case ClaimedWrongly(view.seat):
                tries, slips = tries + 1, slips + 1
            case Shuffled(sizes) if "small" in sizes:
                shown.clear()
    return slips <= MOST_SLIPS * tries
