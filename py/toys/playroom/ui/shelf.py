"""The shelf under the playroom. It turns pages, since a finger on it must drag and not scroll."""

from collections.abc import Callable
from functools import partial

from engine.i18n import _
from toys.playroom.room import Room
from toys.playroom.ui.fixtures import thumbnail
from toys.playroom.ui.stock import Stock
from ui.page import art, dom
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui

STICKERS, MONSTERS, BACKDROPS = "stickers", "monsters", "backdrops"


class Shelf:
    """The pages of things and backdrops that a child can bring in."""

    def __init__(
        self,
        ui: Ui,
        stock: Stock,
        room: Room,
        on_thing: Callable[[str], object],
        on_backdrop: Callable[[str], object],
        let_drag: Callable[[str, Element], object],
    ) -> None:
        self._ui, self._stock, self._room = ui, stock, room
        self._on_thing, self._on_backdrop, self._let_drag = on_thing, on_backdrop, let_drag
        self._drawer, self._page, self._places = STICKERS, 0, 1
        self._buttons: dict[str, Element] = {}
        self._tabs = {
            STICKERS: self._tab(STICKERS, _("Stickers"), art.image("scenes/night/star")),
            MONSTERS: self._tab(MONSTERS, _("Monsters"), art.image("monsters/pink/head")),
            BACKDROPS: self._tab(BACKDROPS, _("Backdrops"), art.image("scenes/island")),
        }
        self.tabs = el("div.drawers", *self._tabs.values())
        self._row = el("div.shelved")
        self._more = ui.widgets.round_button("arrow-fat-right", _("More"), self._turn, "more")
        self.element = el("div.toy-shelf", self._row, self._more)

    def measure(self) -> None:
        row = dom.box(self._row)
        self._places = max(1, int(row.width // max(1, row.height)))
        self.draw()

    def draw(self) -> None:
        keys = self._keys()
        if self._page * self._places >= len(keys):
            self._page = 0
        shown = keys[self._page * self._places :][: self._places]
        dom.refill(self._row, map(self._button, shown))
        self._more.disabled = len(keys) <= self._places
        for drawer, tab in self._tabs.items():
            dom.set_attributes(tab, aria_pressed=drawer == self._drawer)

    def _keys(self) -> list[str]:
        if self._drawer == BACKDROPS:
            return self._stock.backdrops
        owned = self._stock.monsters if self._drawer == MONSTERS else self._stock.stickers
        return [key for key in owned if key not in self._room.things]

    def _button(self, key: str) -> Element:
        if key not in self._buttons:
            make = self._backdrop_button if self._drawer == BACKDROPS else self._thing_button
            self._buttons[key] = make(key)
        if self._drawer == BACKDROPS:
            dom.set_attributes(self._buttons[key], aria_pressed=key == self._room.backdrop)
        return self._buttons[key]

    def _thing_button(self, key: str) -> Element:
        likeness, name = self._stock.likeness(key)
        bring_in = partial(self._on_thing, key)
        button = self._ui.widgets.button("stocked", bring_in, likeness, aria_label=name)
        dom.set_attributes(button, data_shelved=key)
        self._let_drag(key, button)
        return button

    def _backdrop_button(self, name: str) -> Element:
        picture = self._stock.picture(name)
        return self._ui.widgets.button(
            "stocked.scenery",
            partial(self._on_backdrop, name),
            thumbnail(name, self._stock.scenery(name)),
            aria_label=picture.words.title.text if picture else _("Playroom"),
        )

    def _tab(self, drawer: str, label: str, picture: Element) -> Element:
        def open_drawer() -> None:
            self._drawer, self._page = drawer, 0
            self._ui.sound.play("slide")
            self.draw()

        return self._ui.widgets.button("drawer", open_drawer, picture, aria_label=label)

    def _turn(self) -> None:
        self._page += 1
        self._ui.sound.play("flip")
        self.draw()
