"""What a player or a team has won, as pictures that are being put together."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.i18n import _
from games.pick_a_part.state import Card, is_full_set, parts_among
from pictures.cards import PARTS
from pictures.ui.living import LivingScene
from pictures.ui.picture import Picture, image
from ui.geometry import Box
from ui.page import art, dom
from ui.page.dom import el
from ui.services import Ui

RECOGNISABLE = 42
"""Rather than make pictures smaller than this many pixels, a tray shows only the latest."""


class WonPicture:
    """One picture that a side is putting together.

    Won parts are in colour on a pale outline. The large card brings the whole picture.
    """

    def __init__(self, ui: Ui, number: int, picture: Picture) -> None:
        self._number = number
        self.picture = picture
        self.parts: tuple[int, ...] = ()
        self.is_whole = False
        self.scene = LivingScene(ui, picture, parts=())
        self.element = el("span.won", self.scene.element)

    def draw(self, cards: tuple[Card, ...]) -> None:
        self.parts = parts_among(cards, self._number)
        self.is_whole = Card(self._number) in cards
        self.scene.show(range(PARTS) if self.is_whole else self.parts)
        self.element.classList.toggle("whole", self.is_whole)
        if is_full_set(cards, self._number):
            self.element.append(art.image("noto/sparkles"))

    @property
    def label(self) -> str:
        held = [None, *self.parts] if self.is_whole else self.parts
        return ", ".join(self.picture.words.name(part).text for part in held)


class Winnings:
    """The tray of a side's won pictures."""

    def __init__(self, ui: Ui, pictures: Sequence[Picture], on_tap: Callable[[], object]) -> None:
        self._ui = ui
        self._pictures = pictures
        self.cards: tuple[Card, ...] = ()
        self.won: dict[int, WonPicture] = {}
        self._tray = el("span.fit")
        self.element = ui.widgets.button("winnings", on_tap, self._tray)
        self.element.hidden = True

    def draw(self, cards: tuple[Card, ...]) -> None:
        if cards == self.cards:
            return
        if cards[: len(self.cards)] != self.cards:  # A move has been taken back.
            self.cards, self.won = (), {}
            self._tray.replaceChildren()
        added, self.cards = cards[len(self.cards) :], cards
        for number in dict.fromkeys(card.picture for card in added):
            self._picture(number).draw(cards)
        self.element.hidden = not cards
        held = "; ".join(each.label for each in self.won.values())
        dom.set_attributes(self.element, aria_label=_("Won: {cards}").format(cards=held))
        dom.fit(self._tray, len(self.won))

    def show_latest(self, arriving: int | None = None) -> None:
        """Show the latest pictures, as many as fit at a size that can be recognised."""
        if not self.won:
            return
        tray = dom.box(self._tray)
        room = max(1, int(tray.width // RECOGNISABLE)) * max(1, int(tray.height // RECOGNISABLE))
        newest_first = [arriving, *(card.picture for card in reversed(self.cards))]
        shown = [number for number in dict.fromkeys(newest_first) if number is not None][:room]
        for number, each in self.won.items():
            each.element.hidden = number not in shown
        self.element.classList.toggle("more", len(shown) < len(self.won))
        dom.fit(self._tray, len(shown))

    def prepare_for(self, card: Card) -> Box:
        """Lay out the outline that a card is about to join, and return its place in it."""
        scene = self._picture(card.picture).scene
        self.element.hidden = False
        self.show_latest(card.picture)
        return dom.box(scene.element) if card.part is None else scene.part_box(card.part)

    async def fly_in(self, card: Card, start: Box) -> None:
        """Fly a part from its card to its place in the picture."""
        assert card.part is not None
        end = self.prepare_for(card)
        scale = 0.9 * start.width / max(1, end.width, end.height)
        size = end.size * scale
        corner = start.centre - size / 2
        part = image(self._pictures[card.picture].parts[card.part].source)
        await self._ui.motion.fly(
            part, Box(corner.real, corner.imag, size.real, size.imag), end, 0.7
        )

    def _picture(self, number: int) -> WonPicture:
        if number not in self.won:
            self.won[number] = WonPicture(self._ui, number, self._pictures[number])
            self._tray.append(self.won[number].element)
        return self.won[number]


async def show_close_up(ui: Ui, winnings: Winnings, owner: str) -> None:
    """Show a side's pictures as large as the screen allows. Each moves when it is tapped."""
    tray = dom.fit(el("div.fit"), len(winnings.won))
    for number, small in winnings.won.items():
        large = WonPicture(ui, number, small.picture)
        large.draw(winnings.cards)
        play = partial(come_alive, large)
        tray.append(ui.widgets.button("enlarged", play, large.element, aria_label=large.label))
    dialog = ui.dialogs.new("close-up", owner)
    ui.sound.play("pop")
    await dialog.ask(el("h2", el("bdi", owner)), dialog.close_button(), tray)


async def come_alive(won: WonPicture, sound: bool = True) -> None:
    """Animate a won picture.

    A whole picture does its act. In any other, the parts move one after another.
    """
    if won.is_whole:
        await won.scene.act(sound)
    else:
        for part in won.parts:
            await won.scene.move(part, sound)
