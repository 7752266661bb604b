"""The rules of Pick-A-Part. P1 to P14 are their numbers in docs/families/rules.md."""

from random import Random

from engine.chance import Chance
from engine.game import Event, TurnBegan
from games.pick_a_part import fairness
from games.pick_a_part.events import (
    ClaimedWrongly,
    Collected,
    Matched,
    Missed,
    Opened,
    Shuffled,
    TurnedBack,
)
from games.pick_a_part.state import Card, Options, State, is_full_set, score
from pictures.cards import PARTS, Size

Places = tuple[Card | None, ...]


def start(players: int, options: Options, chance: Chance) -> State:
    pictures = range(options.pictures)
    return State(
        options=options,
        large=chance.shuffled([Card(picture) for picture in pictures]),
        small=chance.shuffled([Card(p, part) for p in pictures for part in range(PARTS)]),
        won=((),) * players,
        misses=(0,) * players if options.narrow_glow else (),
        turns_left=fairness.turns_together(players, options) if options.together else None,
    )


def legal_moves(state: State) -> list[str]:
    if state.open_large is None:
        return [f"large {place}" for place in _occupied(state.large)]
    if state.open_small is not None:
        return ["turn-back"]
    # P9: a claim is offered right or wrong, so the moves never give the answer away.
    claim = [] if state.options.auto_collect else ["collect"]
    if state.matched:
        return [*claim, "turn-back"]
    return [f"small {place}" for place in _occupied(state.small)] + claim


def play(state: State, move: str, chance: Chance) -> tuple[State, list[Event]]:
    turn = _Turn(state, chance)
    match move.split():
        case ["large", place]:
            turn.open_large(int(place))
        case ["small", place]:
            turn.open_small(int(place))
        case ["collect"]:
            turn.claim()
        case _:
            turn.turn_back(goes_again=state.matched)
    return turn.state, turn.events


class _Turn:
    """Works out one move: the state after it, and the events on the way."""

    def __init__(self, state: State, chance: Chance) -> None:
        assert state.to_move is not None
        self.seat = state.to_move
        self.state = state
        self.chance = chance
        self.events: list[Event] = []

    def open_large(self, place: int) -> None:
        card = _card_at(self.state.large, place)
        self.state = self.state._replace(open_large=place, glowing=self._hint(card.picture))
        self.events.append(Opened(self.seat, "large", place, card))

    def open_small(self, place: int) -> None:
        state = self.state
        card = _card_at(state.small, place)
        self.events.append(Opened(self.seat, "small", place, card))
        if card.picture != _card_at(state.large, state.open_large).picture:  # P4
            misses = self._misses_with(self._misses() + 1)
            self.state = state._replace(open_small=place, glowing=(), misses=misses)
            self.events.append(Missed(self.seat))
            return
        self.state = state._replace(  # P5
            small=_without(state.small, place),
            won=self._won_with(card),
            matched=True,
            glowing=(),
            misses=self._misses_with(0),
        )
        self.events.append(Matched(self.seat, place, card))
        if state.options.auto_collect and not self._places_of(card.picture):
            self.claim()

    def claim(self) -> None:
        state, place = self.state, self.state.open_large
        assert place is not None
        card = _card_at(state.large, place)
        if self._places_of(card.picture):  # P9
            self.events.append(ClaimedWrongly(self.seat))
            self.turn_back(goes_again=False)
            return
        won = self._won_with(card)  # P6, P8
        full_set = is_full_set(won[self.seat], card.picture)
        self.state = state._replace(
            large=_without(state.large, place), won=won, open_large=None, matched=False
        )
        self.events.append(Collected(self.seat, place, card, full_set))
        if state.options.shuffles:
            self._shuffle(("large", "small") if full_set else ("large",))  # P10, P11
        self._end_turn()

    def turn_back(self, *, goes_again: bool) -> None:
        self.state = self.state._replace(
            open_large=None, open_small=None, matched=False, glowing=()
        )
        self.events.append(TurnedBack(goes_again))
        if not goes_again:
            self._end_turn()

    def _end_turn(self) -> None:
        state = self.state
        turns_left = None if state.turns_left is None else state.turns_left - 1
        if not any(state.large):  # P13
            self.state = state._replace(to_move=None, winners=_winners(state))
        elif turns_left == 0:
            self.state = state._replace(to_move=None, turns_left=0)
        else:
            seat = (self.seat + 1) % len(state.won)
            self.state = state._replace(to_move=seat, turns_left=turns_left)
            self.events.append(TurnBegan(seat))

    def _shuffle(self, sizes: tuple[Size, ...]) -> None:
        """P12: cards move among the occupied places of their own size."""
        places = {"large": self.state.large, "small": self.state.small}
        sizes = tuple(size for size in sizes if len(_occupied(places[size])) > 1)
        for size in sizes:
            cards = iter(self.chance.shuffled([card for card in places[size] if card]))
            places[size] = tuple(card and next(cards) for card in places[size])
        if sizes:
            self.state = self.state._replace(large=places["large"], small=places["small"])
            self.events.append(Shuffled(sizes))

    def _hint(self, picture: int) -> tuple[int, ...]:
        options = self.state.options
        count = fairness.glowing(options, self.seat, self._misses())
        if not count or not (matching := self._places_of(picture)):
            return ()
        others = [place for place in _occupied(self.state.small) if place not in matching]
        # Not a shuffle: it stays out of the save, and asking again lights the same cards.
        luck = Random(f"{self.chance.seed}/hint/{picture}/{len(matching)}/{len(others)}")
        # The widest glow is drawn and then cut short, so that a narrower one lies within it.
        widest = fairness.GLOWING[options.help[self.seat]] or max(fairness.GLOWING)
        decoys = luck.sample(others, min(widest - 1, len(others)))
        return tuple(sorted([luck.choice(matching), *decoys[: count - 1]]))

    def _misses(self) -> int:
        return self.state.misses[self.seat] if self.state.misses else 0

    def _misses_with(self, count: int) -> tuple[int, ...]:
        misses = enumerate(self.state.misses)
        return tuple(count if seat == self.seat else old for seat, old in misses)

    def _places_of(self, picture: int) -> list[int]:
        return [i for i, card in enumerate(self.state.small) if card and card.picture == picture]

    def _won_with(self, card: Card) -> tuple[tuple[Card, ...], ...]:
        won = self.state.won
        return tuple((*held, card) if seat == self.seat else held for seat, held in enumerate(won))


def _winners(state: State) -> tuple[int, ...]:
    totals = [score(won, state.options).total for won in state.won]  # P14
    return tuple(
        seat for seat, total in enumerate(totals) if state.options.together or total == max(totals)
    )


def _occupied(places: Places) -> list[int]:
    return [place for place, card in enumerate(places) if card]


def _card_at(places: Places, place: int | None) -> Card:
    card = None if place is None else places[place]
    assert card is not None
    return card


def _without(places: Places, place: int) -> Places:
    return (*places[:place], None, *places[place + 1 :])
