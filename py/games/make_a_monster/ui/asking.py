"""Gets a move from a person: lift the cover, tap a card, and choose what it does."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.i18n import _
from engine.lines import S_, Line
from games.make_a_monster.cards import WILD
from games.make_a_monster.state import View
from games.make_a_monster.ui import sheets
from games.make_a_monster.ui.card_faces import face
from games.make_a_monster.ui.tray import Hand
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play.table import Table

_BACK = "back"


def card_of(move: str) -> str:
    """The card in the hand that a move plays."""
    match move.split():
        case ["take" | "give", slot, *_rest]:
            return f"take-{slot}"
        case ["wild", _slot]:
            return WILD
        case words:
            return words[-1]


def _useful(moves: list[str]) -> set[str]:
    return {card_of(move) for move in moves if not move.startswith("discard")}


class Asker:
    """Its prompts never name a card, since the other players can hear them."""

    def __init__(self, table: Table[View], tray: Element, hand: Hand) -> None:
        self._table = table
        self._tray = tray
        self._hand = hand

    async def lift_cover(self, seat: int) -> None:
        cover = sheets.cover(self._table.seats[seat])
        with self._laid_over(cover):
            advice = "cover" if self._table.advice() else None
            await self._table.pick(
                {"cover": cover}, S_("Tap your picture to see your cards."), advice
            )
        self._table.ui.sound.play("flip")

    async def teach(self, view: View, moves: list[str]) -> None:
        """One new special card at a time, and first one that can be played now."""
        table, options = self._table, view.options
        for card in sorted(view.hand, key=lambda card: card not in _useful(moves)):
            name = sheets.lesson_for(card, view)
            if name and table.is_teaching(name):
                copies = options.copy_takes or options.together
                lesson = sheets.Lesson(name, card, table.seats[view.seat], copies=copies)
                # In silence where other people could tell from it what a secret hand holds.
                aloud = options.open_hands or len(table.seating.people) == 1
                table.captions.say([Line(lesson.text)] if aloud else [])
                with self._laid_over(lesson.element):
                    await lesson.perform(table.ui, aloud=aloud)
                    await table.captions.finished()
                self._table.ui.preferences.mark_taught(name)
                return

    async def play_a_card(self, view: View, moves: list[str]) -> str:
        advice = self._table.advice()
        while True:
            card = await self._pick_card(moves, advice and card_of(advice))
            options = [move for move in moves if card_of(move) == card]
            if len(options) == 1:
                return options[0]
            if (move := await self._pick_option(card, options, view, advice)) != _BACK:
                return move

    async def _pick_card(self, moves: list[str], advised: str | None) -> str:
        playable = {card_of(move) for move in moves}
        useful = _useful(moves)
        targets = {}
        for place, (card, button) in enumerate(self._hand.buttons()):
            use = "play" if card in useful else "away" if card in playable else "none"
            warning = _("Put it away") if use == "away" else None
            dom.set_attributes(button, data_use=use, title=warning)
            if card in playable:
                targets[f"{card} {place}"] = button
        advice = next((key for key in targets if key.split()[0] == advised), None)
        prompt = S_("Tap a card to play it.")
        try:
            return (await self._table.pick(targets, prompt, advice)).split()[0]
        finally:
            for _card, button in self._hand.buttons():
                dom.set_attributes(button, data_use=None, title=None)

    async def _pick_option(
        self, card: str, moves: list[str], view: View, advice: str | None
    ) -> str:
        table = self._table
        targets = {move: sheets.option(move, view, table.seats) for move in moves}
        back = self._table.ui.widgets.round_button(
            "x", _("Choose another card"), lambda: table.offers.answer(_BACK)
        )
        options = dom.fit(el("div.options.fit", *targets.values()), max(3, len(targets)))
        with self._laid_over(el("div.chooser", el("div.chosen", face(card), back), options)):
            self._table.ui.sound.play("tap")
            advice = advice and (advice if advice in moves else moves[0])
            return await table.pick(targets, S_("Now choose one."), advice)

    @contextmanager
    def _laid_over(self, sheet: Element) -> Iterator[None]:
        layer = el("div.overlay", sheet)
        self._tray.append(layer)
        try:
            yield
        finally:
            layer.remove()
