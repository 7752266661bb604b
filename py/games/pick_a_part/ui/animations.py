"""How each event looks and sounds at the table."""

from collections.abc import Sequence

from engine.game import Event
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
from games.pick_a_part.ui.board import Board
from games.pick_a_part.ui.place import FLIP_SECONDS, Place
from games.pick_a_part.ui.sides import Sides
from pictures.ui.living import LivingScene
from pictures.ui.picture import Picture
from pictures.ui.show import perform
from ui.page import dom
from ui.page.element import Element
from ui.services import Ui


class Animations:
    """Acts out the game's events on the board."""

    def __init__(
        self, ui: Ui, table: Element, board: Board, sides: Sides, pictures: Sequence[Picture]
    ) -> None:
        self._ui = ui
        self._table = table
        self._board = board
        self._sides = sides
        self._pictures = pictures

    async def act_out(self, event: Event) -> None:
        sound, motion, board = self._ui.sound, self._ui.motion, self._board
        match event:
            case Opened(size=size, place=place, card=card):
                await self._open(board.place(size, place), card)
            case Matched(seat, place, card):
                await self._match(seat, board.small[place], card)
            case Missed(seat):
                sound.play("miss")
                self._sides.characters[seat].oops()
                for shown in board.open_places():
                    motion.wiggle(shown.element)
            case ClaimedWrongly(seat):
                sound.play("miss")
                self._sides.characters[seat].oops()
                await motion.play(board.element, "still-hiding", 1.6)
            case Collected(seat, place, card):
                await self._collect(seat, board.large[place], card)
            case TurnedBack():
                await self._turn_back()
            case Shuffled(sizes):
                sound.play("shuffle")
                dom.set_attributes(board.element, data_turn=None, data_mix=" ".join(sizes))
                await motion.play(board.element, "shuffling", 1.6)

    async def _open(self, place: Place, card: Card) -> None:
        def draw_attention() -> None:
            self._ui.sound.play("flip")
            for robot in self._sides.robots():
                robot.look_at(dom.box(place.element))
            if card.part is not None:
                self._board.look_at_the_pair()

        place.open(card)
        self._ui.motion.after_frame(draw_attention)
        if card.part is not None:  # A large card turns over while the child is already choosing.
            await self._ui.motion.pause(FLIP_SECONDS + 0.3)

    async def _match(self, seat: int, small: Place, card: Card) -> None:
        """Move the matched part in the big picture, and then fly it to the player's own."""
        ui, large = self._ui, self._board.open_places()[0]
        assert large.face and small.face and card.part is not None
        ui.sound.play("match")
        small.mark("check")
        large.tick(card.part)
        scene = LivingScene(ui, self._pictures[card.picture])
        large.face.append(scene.element)
        try:
            scene.move(card.part)
            ui.motion.burst(scene.part_box(card.part))
            await ui.motion.pause(0.5)
            self._sides.cheer(seat)
            await ui.motion.pause(0.7)
            start = dom.box(small.face)
            small.draw(present=False)
            await self._sides.winnings(seat).fly_in(card, start)
            self._sides.add(seat, card)
        finally:
            scene.element.remove()

    async def _collect(self, seat: int, large: Place, card: Card) -> None:
        assert large.face
        self._ui.sound.play("collect")
        start, end = dom.box(large.face), self._sides.winnings(seat).prepare_for(card)
        large.draw(present=False)
        await perform(self._ui, self._pictures[card.picture], self._table, start, end)
        self._sides.add(seat, card)
        self._ui.motion.burst(end, 14)
        self._sides.cheer(seat)
        await self._ui.motion.pause(0.6)

    async def _turn_back(self) -> None:
        self._ui.sound.play("flip")
        places = self._board.open_places()
        for place in places:
            place.start_closing()
        await self._ui.motion.pause(FLIP_SECONDS)
        for place in places:
            place.draw()
