"""Share this set-up: a link and a QR code that start the same game on another device."""

from functools import partial

from pyscript import window

from engine.i18n import _
from engine.links import is_on_this_device, write_link
from engine.match import fresh_seed
from engine.setup import Setup
from ui.device.qr_code import qr_picture
from ui.kit import Kit
from ui.page.copying import copyable
from ui.page.dom import el
from ui.page.element import Element
from ui.screen import Navigator, Screen
from ui.screens.print import PrintScreen, page


class ShareScreen(Screen):
    name = "share"
    is_behind_gate = True

    def __init__(
        self, navigator: Navigator, kit: Kit, setup: Setup, seed: int | None = None
    ) -> None:
        super().__init__(navigator)
        self._kit = kit
        self._setup, self._caveat = kit.for_another_device(setup)
        self._seed = seed
        self._link = self._picture = ""

    async def load(self) -> None:
        address = window.location.href.partition("#")[0].partition("?")[0]
        chosen = self.ui.preferences.current.pace
        pace = "" if chosen == "normal" else chosen
        self._link = address + write_link(self._kit.game, self._setup, self._seed, pace)
        self._picture = await qr_picture(self._link)

    def contents(self) -> list[Element | None]:
        widgets = self.ui.widgets
        only_here = _(
            "This address works only on this device. To share with another, open the games from "
            "a website, or from this computer’s address on your network."
        )
        same_cards = _("Deal the same cards every time")
        details = el(
            "div.sheet",
            el("h2", _(self._kit.game.title)),
            el("p", _instructions()),
            el("p.problem", only_here) if is_on_this_device(self._link) else None,
            el("p.problem", self._caveat) if self._caveat else None,
            widgets.switch("cards", same_cards, self._seed is not None, self._fix_the_deal),
            copyable(self.ui.scope, self._link, _("Copy the link")),
            widgets.pill("printer", _("Print"), self._print),
            el("p.note", _("The link holds the rules and the number of players, but no names.")),
        )
        return [self.header(_("Share this set-up")), el("div.handout", self._code(), details)]

    def _code(self) -> Element:
        if not self._picture:
            return el("p.problem", _("That file needs the network. Connect, and try again."))
        return el("img.qr-code", src=self._picture, alt=_("QR code of the link"))

    async def _fix_the_deal(self, is_fixed: bool) -> None:
        self._seed = fresh_seed() if is_fixed else None
        await self.load()
        self.redraw()

    async def _print(self) -> None:
        title = _(self._kit.game.title)
        poster = page(
            "poster",
            el("h2", title),
            self._code(),
            el("p", _instructions()),
            el("p", self._caveat) if self._caveat else None,
            el("p.detail", self._link, dir="ltr"),
        )
        back_to = partial(ShareScreen, kit=self._kit, setup=self._setup, seed=self._seed)
        await self.navigator.open(partial(PrintScreen, title=title, pages=[poster]), back_to)


def _instructions() -> str:
    return _("Point another tablet’s camera at the code, or send the link, to start this game.")
