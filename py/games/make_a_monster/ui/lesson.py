"""A special card acts out its job, the first time that a person holds it."""

import asyncio

from engine.i18n import _
from engine.lines import S_
from engine.seats import Seat
from games.make_a_monster.cards import SCIENTIST, TAKES
from games.make_a_monster.state import Options
from games.make_a_monster.ui.card_faces import face
from monsters.parts import WILD, Piece
from monsters.ui.figure import Figure, one_colour, piece_image
from ui.page import art, dom, players
from ui.page.dom import el
from ui.play.captions import Captions
from ui.services import Ui

_TEXTS = {
    "take": S_("This card takes a part from another monster."),
    "give": S_("This card gives a friend a part just like yours."),
    WILD: S_("The Wild card can be any part you like."),
    SCIENTIST: S_("The Scientist brings two more cards!"),
}


def lesson_for(card: str, options: Options) -> str:
    """The name of the lesson that a card needs. It is empty for a plain part."""
    if card in TAKES:
        return "give" if options.together else "take"
    return card if card in (WILD, SCIENTIST) else ""


class Lesson:
    """A special card's demonstration, played on monsters that are not in the game."""

    def __init__(self, ui: Ui, card: str, seat: Seat, options: Options) -> None:
        self._ui = ui
        self._name = lesson_for(card, options)
        self.text = _TEXTS[self._name]
        self._copies = options.copy_takes or options.together
        self._slot = TAKES.get(card, "head")
        self._card = face(card, giving=options.together)
        self._giver = Figure(one_colour("green"))
        self._getter = Figure(one_colour("orange", without=(self._slot,)))
        self._extra = el("span.fan")
        if card in TAKES:
            cast = [self._giver.element, self._card, self._getter.element]
        else:
            result = self._getter.element if card == WILD else self._extra
            cast = [self._card, art.image("noto/sparkles"), result]
        player = players.avatar(seat)
        cast = [player, *cast] if self._name == "give" else [*cast, player]
        self.element = el("div.mat.lesson", el("div.strip", *cast), el("p", _(self.text)))

    async def perform(self, captions: Captions, *, aloud: bool) -> None:
        """Play the lesson. A tap on it ends it early."""
        show = self._ui.scope.spawn(self._show(captions, aloud=aloud))
        self._ui.scope.on(self.element, "click", lambda _event: show.cancel())
        try:
            await asyncio.wait([show])
        finally:
            show.cancel()

    async def _show(self, captions: Captions, *, aloud: bool) -> None:
        motion = self._ui.motion
        await motion.pause(1.2)
        motion.pop(self._card)
        if aloud:
            self._ui.sound.play("swipe" if self._name == "take" else "magic")
        await (self._bring_cards() if self._name == SCIENTIST else self._bring_part())
        await motion.pause(1.4)
        await captions.finished()

    async def _bring_cards(self) -> None:
        for _card in range(2):
            drawn = face(None)
            self._extra.append(drawn)
            await self._ui.motion.fly_to(drawn, dom.box(self._card), seconds=0.6)

    async def _bring_part(self) -> None:
        slot = self._slot
        if self._name == WILD:
            piece, start = Piece(WILD), dom.box(self._card)
        else:
            piece, start = Piece(f"green-{slot}"), dom.box(self._giver.part(slot))
            self._giver.put(slot, piece if self._copies else None)
        self._getter.put(slot, piece)
        await self._ui.motion.fly_to(self._getter.part(slot), start, piece_image(piece, slot), 1.2)
