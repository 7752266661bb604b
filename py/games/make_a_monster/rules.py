"""The rules of Make a Monster. M1 to M13 are their numbers in docs/families/rules.md."""

from typing import TypeVar

from engine.chance import Chance
from engine.game import Event, TurnBegan
from games.make_a_monster import fairness
from games.make_a_monster.cards import DECK, SCIENTIST, TAKES
from games.make_a_monster.events import (
    Discarded,
    Drew,
    Finished,
    Placed,
    Replaced,
    Reshuffled,
    Taken,
)
from games.make_a_monster.state import HAND, Options, State
from monsters.parts import COLOURS, PARTS, SLOTS, WILD, Monster, Piece, piece_at, with_piece

T = TypeVar("T")


def start(players: int, options: Options, chance: Chance) -> State:
    pile = list(chance.shuffled(DECK))
    monsters = tuple(
        _head_start(pile, COLOURS[seat], fairness.head_start(level, options))
        for seat, level in enumerate(options.help)
    )
    hands = tuple(tuple(pile.pop() for _ in range(HAND)) for _ in range(players))  # M3
    discards = (pile.pop(),)
    turns = fairness.turns_together(players, options) if options.together else None
    return State(options, hands, monsters, tuple(pile), discards, turns)


def _head_start(pile: list[str], colour: str, parts: int) -> Monster:
    """Make the monster that a helped player starts with.

    Its parts are of one colour, so that they help in the Challenge too.
    """
    monster: Monster = (None,) * len(SLOTS)
    for card in [card for card in pile if card.startswith(colour)][:parts]:
        pile.remove(card)
        monster = with_piece(monster, PARTS[card][1], Piece(card))
    return monster


def legal_moves(state: State) -> list[str]:
    seat = state.to_move
    assert seat is not None
    hand = state.hands[seat]
    if len(hand) == HAND:  # M5: a turn opens with a draw, and lasts until three are left.
        return ["draw"]
    cards = list(dict.fromkeys(hand))
    monster = state.monsters[seat]
    needed = [card for card in cards if card in PARTS and not piece_at(monster, PARTS[card][1])]
    if needed and not state.options.free_choice:  # M6
        places = [f"place {card}" for card in needed]
        return [*places, SCIENTIST] if SCIENTIST in hand else places
    plays = [move for card in cards for move in _plays(state, seat, card)]
    return plays + [f"discard {card}" for card in cards]


def _plays(state: State, seat: int, card: str) -> list[str]:
    if card == SCIENTIST:
        return [SCIENTIST]
    if card == WILD:
        return [f"wild {slot}" for slot in SLOTS if _has_room(state, seat, slot)]
    if card in PARTS:
        return [f"place {card}"] if _has_room(state, seat, PARTS[card][1]) else []
    slot = TAKES[card]
    others = [other for other in range(len(state.hands)) if other != seat]
    if state.options.together:
        return [f"give {slot} to {to}" for to in others if _can_pass(state, slot, seat, to)]
    return [
        f"take {slot} from {victim}"
        for victim in others
        if victim not in state.finished and _can_pass(state, slot, victim, seat)
    ]


def _can_pass(state: State, slot: str, source: int, target: int) -> bool:  # M7
    return piece_at(state.monsters[source], slot) is not None and _has_room(state, target, slot)


def _has_room(state: State, seat: int, slot: str) -> bool:  # M13
    if state.options.challenge:
        return seat not in state.finished
    return piece_at(state.monsters[seat], slot) is None


def is_finished(monster: Monster, options: Options) -> bool:  # M11, M12
    if None in monster:
        return False
    return not options.challenge or len({piece.colour for piece in monster if piece} - {WILD}) <= 1


def play(state: State, move: str, chance: Chance) -> tuple[State, list[Event]]:
    turn = _Turn(state, chance)
    match move.split():
        case ["draw"]:
            turn.draw()
        case ["place", card]:
            turn.place(card, PARTS[card][1])
        case ["wild", slot]:  # M8
            turn.place(WILD, slot)
        case ["take", slot, "from", victim]:
            turn.take(slot, int(victim), turn.seat, copy=state.options.copy_takes)
        case ["give", slot, "to", friend]:
            turn.take(slot, turn.seat, int(friend), copy=True)
        case ["scientist"]:  # M9
            turn.discard(SCIENTIST, played=True)
            turn.draw()
            turn.draw()
        case [_, card]:
            turn.discard(card, played=False)
    turn.settle()
    return turn.state, turn.events


class _Turn:
    """Works out one move: the state after it, and the events on the way."""

    def __init__(self, state: State, chance: Chance) -> None:
        assert state.to_move is not None
        self.seat = state.to_move
        self.state = state
        self.chance = chance
        self.events: list[Event] = []

    @property
    def hand(self) -> tuple[str, ...]:
        return self.state.hands[self.seat]

    def draw(self) -> None:
        pile, discards = self.state.pile, self.state.discards
        if not pile:  # M10
            if len(discards) < 2:
                return
            pile, discards = self.chance.shuffled(discards[:-1]), discards[-1:]
            self.events.append(Reshuffled())
        hands = _changed(self.state.hands, self.seat, (*self.hand, pile[-1]))
        self.state = self.state._replace(pile=pile[:-1], discards=discards, hands=hands)
        self.events.append(Drew(self.seat, pile[-1], secret=not self.state.options.open_hands))

    def place(self, card: str, slot: str) -> None:
        self._give_up(card)
        self._fill(self.seat, slot, Piece(card), Placed(self.seat, slot, Piece(card)))

    def discard(self, card: str, *, played: bool) -> None:
        self._give_up(card)
        self.state = self.state._replace(discards=(*self.state.discards, card))
        self.events.append(Discarded(self.seat, card, played))

    def take(self, slot: str, source: int, target: int, *, copy: bool) -> None:
        self.discard(f"take-{slot}", played=True)
        piece = piece_at(self.state.monsters[source], slot)
        assert piece is not None
        if copy:
            piece = piece._replace(copy=True)
        else:
            self._set(source, slot, None)
        self._fill(target, slot, piece, Taken(source, target, slot, piece, copy))

    def settle(self) -> None:
        """End the game or the turn, if the move has done so."""
        state, options = self.state, self.state.options
        seats = range(len(state.hands))
        goal = len(seats) if options.together or options.play_on else 1
        if len(state.finished) >= goal:
            winners = tuple(seats) if options.together else state.finished[:1]
            self.state = state._replace(to_move=None, winners=winners)
            return
        # Together, a finished player stays in to help. Otherwise they leave the table.
        gone = () if options.together else state.finished
        if self.seat in gone:
            for card in self.hand:
                self.discard(card, played=False)
        if len(self.hand) > HAND:
            return
        turns_left = None if state.turns_left is None else state.turns_left - 1
        if turns_left == 0:
            self.state = self.state._replace(to_move=None, turns_left=0)
            return
        order = ((self.seat + 1 + step) % len(seats) for step in seats)  # M4
        seat = next(seat for seat in order if seat not in gone)
        self.state = self.state._replace(to_move=seat, turns_left=turns_left)
        self.events.append(TurnBegan(seat))

    def _give_up(self, card: str) -> None:
        hand = list(self.hand)
        hand.remove(card)
        self.state = self.state._replace(hands=_changed(self.state.hands, self.seat, tuple(hand)))

    def _fill(self, seat: int, slot: str, piece: Piece, arrival: Event) -> None:
        if old := piece_at(self.state.monsters[seat], slot):  # M13
            if not old.copy:
                self.state = self.state._replace(discards=(*self.state.discards, old.card))
            self.events.append(Replaced(seat, slot, old))
        self._set(seat, slot, piece)
        self.events.append(arrival)
        if is_finished(self.state.monsters[seat], self.state.options):
            self.state = self.state._replace(finished=(*self.state.finished, seat))
            self.events.append(Finished(seat))

    def _set(self, seat: int, slot: str, piece: Piece | None) -> None:
        monster = with_piece(self.state.monsters[seat], slot, piece)
        self.state = self.state._replace(monsters=_changed(self.state.monsters, seat, monster))


def _changed(row: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*row[:seat], value, *row[seat + 1 :])
