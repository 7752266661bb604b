"""The sticker album: each picture with its three stickers, of which the missing are outlines."""

from collections.abc import Callable
from functools import partial
from math import ceil

from engine.i18n import _
from engine.lines import S_, line
from pictures.scenes import SCENES
from pictures.stickers import STARTERS, picture_of, stickers_of
from pictures.ui.picture import Picture, image, scene
from toys.playroom.ui.prizes import load_prizes
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Navigator, Screen

ON_A_PAGE = 6


class AlbumScreen(Screen):
    """The album's screen. After the scenes come any other pictures that have given a sticker."""

    name = "album"

    def __init__(self, navigator: Navigator, child: str, take: Callable[[str], object]) -> None:
        """`take` is told of a sticker that the child takes back to the playroom."""
        super().__init__(navigator)
        self._take = take
        self._child = child
        self._page = 0

    async def load(self) -> None:
        prizes, self._pictures, _library = await load_prizes(self.ui, self._child)
        self._owned = {*STARTERS, *prizes.stickers}
        others = (name for name in map(picture_of, prizes.stickers) if name in self._pictures)
        self._names = list(dict.fromkeys([*SCENES, *others]))

    def contents(self) -> list[Element | None]:
        button, pages = self.ui.widgets.round_button, ceil(len(self._names) / ON_A_PAGE)
        self._page %= pages
        names = self._names[self._page * ON_A_PAGE :][:ON_A_PAGE]
        every = [sticker for name in self._names for sticker in stickers_of(name)]
        found = _("{found} of {all} stickers").format(
            found=len(self._owned.intersection(every)), all=len(every)
        )
        return [
            self.header(_("Sticker album"), owner=self._child),
            el("div.album-page", *map(self._row, names)),
            el(
                "footer",
                button("arrow-fat-left", _("Previous page"), partial(self._turn, -1), "turn"),
                el(
                    "p", found, el("small", f"{self._page + 1} / {pages}", dir="ltr"), role="status"
                ),
                button("arrow-fat-right", _("Next page"), partial(self._turn, 1), "turn.main"),
            ),
        ]

    def shown(self) -> None:
        if self.navigator.can_play_for_stickers():
            self.ui.speech.say([line(S_("Tap a missing sticker to play for it!"))])

    def _turn(self, step: int) -> None:
        self._page += step
        self.ui.sound.play("flip")
        self.redraw()

    def _row(self, name: str) -> Element:
        picture, stickers = self._pictures.get(name) or scene(name), stickers_of(name)
        crown = art.image("noto/crown") if self._owned.issuperset(stickers) else None
        whole = el("span.whole", image(picture.source), crown)
        buttons = (self._sticker(picture, part, key) for part, key in enumerate(stickers))
        return el("div.set", whole, *buttons, role="group", aria_label=picture.words.title.text)

    def _sticker(self, picture: Picture, part: int, key: str) -> Element:
        drawing, name = image(picture.parts[part].source), picture.words.names[part].text
        if key in self._owned:
            carry = partial(self._carry_to_room, key)
            return self.ui.widgets.button(
                "sticker", carry, drawing, aria_label=name, data_sticker=key
            )
        can_play = self.navigator.can_play_for_stickers()
        button = self.ui.widgets.button(
            "sticker.missing",
            lambda: self._play_for(key) if can_play else self.ui.motion.wiggle(button),
            drawing,
            icon("play") if can_play else None,
            aria_label=_("Still to find: {name}").format(name=name),
            data_sticker=key,
        )
        dom.set_attributes(button, aria_disabled=None if can_play else True)
        return button

    async def _carry_to_room(self, key: str) -> None:
        self._take(key)
        await self.navigator.back()

    async def _play_for(self, key: str) -> None:
        self.navigator.choose_child(self._child)
        await self.navigator.play_for(key)
