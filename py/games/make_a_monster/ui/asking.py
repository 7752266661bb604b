"""Gets a move from a person, who drags a card, or taps it and chooses what it does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from engine.i18n import _
from engine.lines import S_, Spoken, line
from games.make_a_monster.plays import best_uses, card_of, helps, is_discard, uses_of
from games.make_a_monster.state import View
from games.make_a_monster.ui import sheets
from games.make_a_monster.ui.card_faces import face
from games.make_a_monster.ui.drops import targets_for
from games.make_a_monster.ui.hands import lay_in_rows
from games.make_a_monster.ui.lesson import Lesson, lesson_for
from games.make_a_monster.ui.panel import Panel
from games.make_a_monster.ui.tray import Tray
from ui.input.carried import Target
from ui.input.drag import Drag
from ui.page import dom
from ui.page.dom import el
from ui.page.element import Element
from ui.play.table import Table

_BACK = "back"
_DRAW = S_("Tap the pile to draw a card.")


class Asker:
    """Asks a person for a move.

    Its prompts never name a card, since the other players can hear them.
    """

    def __init__(
        self,
        table: Table[View],
        tray: Tray,
        panels: Sequence[Panel],
        on_drop: Callable[[Element], object],
    ) -> None:
        """`on_drop` is told where a card was dragged to, before its move is returned."""
        self._ui = table.ui
        self._table = table
        self._tray = tray
        self._panels = panels
        self._on_drop = on_drop
        self._drag = Drag(table.ui)
        self._options: tuple[Element, list[Element]] | None = None

    def resized(self) -> None:
        self._drag.let_go()
        if self._options:
            lay_in_rows(*self._options, aspect=1)

    async def lift_cover(self, seat: int) -> None:
        button, notice = sheets.cover(self._table.seats[seat])
        with self._tray.covered_by(el("div.cover-place", button), notice):
            await self.wait_for_owner(button)

    async def wait_for_owner(self, face: Element) -> None:
        """Wait until the owner of a secret hand asks to see it."""
        advice = "cover" if self._table.advice() else None
        await self._table.pick({"cover": face}, S_("Tap your picture to see your cards."), advice)
        self._ui.sound.play("flip")

    async def draw_a_card(self, advice: str | None) -> str:
        pile = self._tray.draw_pile
        self._allow_drag(pile, lambda: [Target("draw", self._tray.hand.element)])
        return await self._pick({"draw": pile}, _DRAW, advice)

    async def draw_for_computer(self) -> str:
        return await self._table.pick({"draw": self._tray.draw_pile}, _DRAW, None)

    async def teach(self, view: View, moves: list[str]) -> None:
        """Show the lesson for one new special card, preferring a card that helps now."""
        table = self._table
        helpful = [card_of(move) for move in moves if helps(move, view)]
        for card in (*helpful, *view.hand):
            name = lesson_for(card, view.options)
            if name and table.is_teaching(name):
                lesson = Lesson(self._ui, card, table.seats[view.seat], view.options)
                # In silence where other people could tell from it what a secret hand holds.
                aloud = view.options.open_hands or len(table.seating.people) == 1
                table.captions.say([line(lesson.text)] if aloud else [])
                with self._tray.covered_by(lesson.element):
                    await lesson.perform(table.captions, aloud=aloud)
                table.note_taught(name)
                return

    async def play_a_card(self, view: View, moves: list[str]) -> str:
        advice = self._advice(view, moves)
        while True:
            answer = await self._pick_card(view, moves, advice)
            if answer in moves:  # The card was dragged.
                return answer
            card = answer.split()[0]
            uses = uses_of(card, view, moves)
            if len(uses) == 1:
                return uses[0]
            if (move := await self._pick_use(card, uses, view, advice)) != _BACK:
                return move

    def _advice(self, view: View, moves: list[str]) -> str | None:
        """Return the move that the guide points at.

        It is one that glows, even where an expert would hold a card back.
        """
        advice = self._table.advice()
        helpful = [move for move in moves if helps(move, view)]
        return helpful[0] if advice and helpful and advice not in helpful else advice

    async def _pick_card(self, view: View, moves: list[str], advice: str | None) -> str:
        """Returns a tapped card and its place in the hand, or the move that a drag made."""
        self._ui.motion.catch_up()
        glowing: dict[str, Element] = {}
        others: dict[str, Element] = {}
        for place, (card, button) in enumerate(self._tray.hand.buttons()):
            uses = uses_of(card, view, moves)
            use = _mark(button, best_uses(uses, view), view)
            if uses:
                (glowing if use == "play" else others)[f"{card} {place}"] = button
            self._allow_drag(
                button, partial(targets_for, uses, view.seat, self._panels, self._tray)
            )
        targets = glowing | others  # The keyboard starts on the first.
        advised = (key for key in targets if advice and key.split()[0] == card_of(advice))
        try:
            return await self._pick(targets, S_("Tap a card to play it."), next(advised, None))
        finally:
            self._ui.motion.after_frame(partial(_unmark, self._tray.hand.buttons()))

    async def _pick_use(self, card: str, uses: list[str], view: View, advice: str | None) -> str:
        table, best = self._table, best_uses(uses, view)
        targets = {}
        for move in sorted(uses, key=lambda move: move not in best):
            targets[move] = sheets.option(move, view, table.seats)
            dom.set_attributes(targets[move], data_use="play" if move in best else None)
        go_back = partial(table.offers.answer, _BACK)
        back = self._ui.widgets.round_button("x", _("Choose another card"), go_back)
        chosen = el("div.chosen", face(card, giving=view.options.together), back)
        options = el("div.options.rows", *targets.values())
        with self._tray.covered_by(chosen, el("div.mat.chooser", options)):
            self._options = options, list(targets.values())
            self.resized()
            self._ui.sound.play("tap")
            if advice and advice not in best:
                advice = best[0]
            try:
                return await table.pick(targets, S_("Now choose one."), advice)
            finally:
                self._options = None

    def _allow_drag(self, button: Element, targets: Callable[[], Iterable[Target]]) -> None:
        def drop(move: str) -> None:
            self._on_drop(next(target.spot for target in targets() if target.key == move))
            self._table.offers.answer(move)
            self._drag.clear()

        self._drag.allow(button, targets, drop)

    async def _pick(
        self, targets: Mapping[str, Element], prompt: Spoken, advice: str | None
    ) -> str:
        try:
            return await self._table.pick(targets, prompt, advice)
        finally:
            self._ui.motion.after_frame(self._drag.clear)


def _unmark(cards: Iterable[tuple[str, Element]]) -> None:
    for _card, button in cards:
        dom.set_attributes(button, data_use=None, title=None)


def _mark(button: Element, best: list[str], view: View) -> str:
    """Show on a card what it is good for, given its best uses."""
    if not best:
        use, hint = "none", None
    elif helps(best[0], view):
        use, hint = "play", _("This card helps")
    elif is_discard(best[0]):
        use, hint = "away", _("Put it away")
    else:
        use, hint = "forced", None
    dom.set_attributes(button, data_use=use, title=hint)
    return use
