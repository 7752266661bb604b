"""Behind the gate: bedtime, children, settings, printing, backups, this device and credits."""

from collections.abc import Mapping, Sequence
from functools import partial

from app.grown_ups import backups, device, family, settings
from app.grown_ups.open_link import ask_for_link
from engine.i18n import _
from ui.feature import Feature
from ui.kit import Kit
from ui.page.dom import el
from ui.page.element import Element
from ui.page.stage import Change
from ui.screen import Navigator, Screen


class GrownUpsScreen(Screen):
    name = "grown-ups"
    is_behind_gate = True

    def __init__(
        self, navigator: Navigator, kits: Mapping[str, Kit], features: Sequence[Feature]
    ) -> None:
        super().__init__(navigator)
        self._kits = kits
        self._features = features

    def contents(self) -> list[Element | None]:
        controls = settings.Controls(self.ui, self.redraw)
        sections: dict[str, list[Element | None]] = {
            _("Bedtime"): family.bedtime(self),
            _("Children"): family.children(self, self._kits, self._features),
            _("Language"): settings.language(self.ui, controls, self.navigator),
            _("Playing"): [*settings.playing(self.ui, controls), self._link_opener()],
            _("Speech practice"): settings.speech_practice(self.ui, controls),
            _("Make and print"): self._making(),
            _("Backup"): backups.section(self),
            _("This device"): device.section(self.ui, self.navigator),
            _("About"): device.about(self.ui),
        }
        sheets = (el("section.sheet", el("h2", title), *rows) for title, rows in sections.items())
        return [self.header(_("For grown-ups")), el("div.sheets", *sheets)]

    def changed(self, change: Change) -> None:
        if change in ("offline", "voices"):
            self.redraw()

    def _link_opener(self) -> Element:
        open_link = partial(ask_for_link, self, self._features)
        return self.ui.widgets.pill("link", _("Open a link"), open_link)

    def _making(self) -> list[Element | None]:
        pill, kits, open_screen = self.ui.widgets.pill, self._kits.values(), self.navigator.open
        tools = [
            pill(tool.icon, tool.label, partial(open_screen, tool.opener))
            for feature in self._features
            for tool in feature.grown_up_tools()
        ]
        prints = [
            pill(
                "printer",
                _("Print {game}").format(game=_(kit.game.title)),
                partial(open_screen, opener),
            )
            for kit in kits
            if (opener := kit.print_screen())
        ]
        return [el("div.row", *tools, *prints)]
