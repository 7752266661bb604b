"""Does what the address asks for after its `#`. See docs/developers/links.md."""

from collections.abc import Mapping
from functools import partial

from pyscript import window

from app.navigation import Navigation
from engine.i18n import _
from engine.links import one_of, parse_link, read_link
from engine.options import BadSetup
from engine.saves import LINK_PACES
from ui.device.platform import is_installed, is_ios
from ui.feature import LinkReader, key_of

Link = Mapping[str, str]


class Links:
    def __init__(self, navigation: Navigation) -> None:
        self._navigation = navigation
        self._readers = {
            k: read for each in navigation.features for k, read in each.links().items()
        }

    async def follow(self) -> bool:
        """Follow the link in the address, and return whether there was one to follow."""
        link = parse_link(window.location.hash)
        if not (key := key_of(link, self._navigation.features)):
            return False
        router = self._navigation.router
        router.stack.back_button.drop_link()
        if self._navigation.guard.is_bedtime:
            return False
        if is_ios() and not (is_installed() or window.boot.singleFile):
            advice = _(
                "This is Safari, which does not have what is in the installed app. To play this "
                "link there, choose “Open a link” under For grown-ups."
            )
            self._navigation.ui.notices.tell(advice)
        if key in self._readers:
            await self._open_screen(self._readers[key], link)
        else:
            await router.once_chosen(partial(self._open_game, key, link))
        return True

    async def _open_screen(self, read: LinkReader, link: Link) -> None:
        try:
            opener = read(link)
        except BadSetup as error:
            await self._refuse(error)
        else:
            await self._navigation.open_from_home(opener)

    async def _open_game(self, key: str, link: Link) -> None:
        navigation = self._navigation
        kit = next(iter(navigation.kits.values()))
        try:
            kit = navigation.kits[one_of(key, link[key], navigation.kits)]
            if key == "print" and (print_screen := kit.print_screen()):
                await navigation.open_from_home(print_screen)
                return
            pace = one_of("pace", link["pace"], LINK_PACES) if "pace" in link else ""
            setup, seed = read_link(kit.game, link)
            await kit.check(setup)
        except BadSetup as error:
            is_locked = navigation.guard.is_locked
            await (self._refuse(error) if is_locked else navigation.set_up(kit.game.id, str(error)))
        else:
            await navigation.begin_aside(kit, setup, seed, pace)

    async def _refuse(self, error: BadSetup) -> None:
        self._navigation.ui.notices.tell(_("That link did not work. {reason}").format(reason=error))
        await self._navigation.home()
