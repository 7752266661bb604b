"""The monsters' moment: they wake up, are named, dance, and go to the gallery."""

from engine.i18n import _
from engine.lines import S_, Line, line
from engine.saves import Save
from games.make_a_monster.casting import Cast
from games.make_a_monster.prizes import id_of, parts_of
from games.make_a_monster.state import View
from monsters.album import Kept
from monsters.antics import DANCE_SECONDS, WAKE_SECONDS
from monsters.gallery import Gallery
from monsters.names import name_line, silly_name
from monsters.ui.creature import Creature, follow_finger
from monsters.ui.figure import Figure
from ui.kit import Kit
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.play.character import Character
from ui.screen import Navigator
from ui.screens.result import ResultScreen


class EndingScreen(ResultScreen):
    """The result screen, on which the finished monsters perform.

    The buttons work throughout the show, so it keeps nobody waiting.
    """

    def __init__(self, navigator: Navigator, kit: Kit, save: Save) -> None:
        super().__init__(navigator, kit, save)
        self._view: View = Cast(save.pictures).shown(save.match.view(0))
        self._creatures = [Creature(self.ui, monster) for monster in self._view.monsters]
        self._panels: dict[int, Element] = {}
        self._robots: list[Character] = []
        self._stars: dict[int, Kept] = {}
        """By seat, the monsters in the show: those that people made, or else the computers'."""
        self._frame = el("span.snapshot", icon("images"))

    async def load(self) -> None:
        await super().load()
        finished = self._view.finished
        for seat in [seat for seat in finished if seat in self.save.people] or finished:
            monster, child = id_of(self.save, seat), self.save.seats[seat].child
            if not child:  # A guest's or a robot's monster has its moment, but no gallery.
                self._stars[seat] = Kept(monster, parts_of(self.save, seat), silly_name(set()))
            elif kept := Gallery(self.ui.store, child).load().monsters.get(monster):
                self._stars[seat] = kept

    def contents(self) -> list[Element | None]:
        return [art.image("cards/meadow", "meadow"), *super().contents()]

    def headline(self) -> Line:
        if self.winners and self._view.options.play_on and not self._view.options.together:
            return line(S_("Everyone has made a monster!"))
        return super().headline()

    def outcome(self, seat: int) -> Element:
        stand = el("div.stand", self._creatures[seat].element)
        if seat in self._stars:
            name = self._stars[seat].name
            tag = dom.styled(el("p.monster-name", el("bdi", name)), letters=len(name))
            stand.prepend(el("span.rays"), el("div.name-room", tag))
        return stand

    def panel(self, seat: int) -> Element:
        panel = self._panels[seat] = super().panel(seat)
        is_person = seat in self.save.people
        panel.classList.toggle("by-person", is_person)
        if not is_person:
            self._robots.append(Character(self.ui, self.save.seats[seat]))
            dom.find(panel, ".avatar").replaceWith(self._robots[-1].element)
        if is_person and seat not in self._view.finished and not self._view.options.together:
            label = _("Play on and finish the monsters")
            panel.append(self.ui.widgets.round_button("play", label, self._play_on, "main.encore"))
        return panel

    def buttons(self) -> list[Element]:
        if not self._going_to_galleries():
            return super().buttons()
        label = _("Follow the monster to the gallery")
        follow = self.ui.widgets.button(
            "to-gallery", self._follow, self._frame, aria_label=label, title=label
        )
        return [*super().buttons(), follow]

    async def perform(self) -> None:
        follow_finger(self.ui, self._creatures)
        for seat, creature in enumerate(self._creatures):
            if seat in self._stars or not self.winners:
                creature.sleep()
        if not self._stars:
            return
        await self.ui.motion.pause(1.2)
        await self._say(line(S_("Wake up, monster!")))
        for seat in self._stars:
            self._creatures[seat].wake()
        await self.ui.motion.pause(WAKE_SECONDS)
        await self._say(line(S_("Say hello to the new monster!")))
        for seat in self._stars:
            await self._introduce(seat)
        if going := self._going_to_galleries():
            for seat in going:
                await self._send_off(seat)
            await self._say(line(S_("It lives in the gallery now!")))

    def _going_to_galleries(self) -> list[int]:
        """Return the seats whose monsters are kept, if the way to the gallery is open."""
        guard = self.navigator.guard
        is_open = guard.shows("gallery") and not guard.is_bedtime
        return [seat for seat in self._stars if seat in self.save.children] if is_open else []

    async def _say(self, words: Line) -> None:
        await self.captions.finished()
        self.captions.say([words])

    async def _introduce(self, seat: int) -> None:
        star, panel = self._creatures[seat], self._panels[seat]
        await self._say(name_line(self._stars[seat].name))
        panel.classList.add("named")
        self.ui.motion.pop(dom.find(panel, ".monster-name"), 1.3)
        self.ui.motion.burst(dom.box(star.element), 16)
        star.feel("delighted")
        await self.ui.motion.pause(0.9)
        await self.captions.finished()
        for creature in self._creatures:
            if creature is not star and self.winners:
                creature.look_at(dom.box(star.element).centre)
                creature.feel("giggling")
        for robot in self._robots:
            robot.clap()
        star.dance()
        await self.ui.motion.pause(DANCE_SECONDS)

    async def _send_off(self, seat: int) -> None:
        """Take a monster's picture, and fly it into the frame that leads to the gallery."""
        kept, star, motion = self._stars[seat], self._creatures[seat], self.ui.motion
        start, end = dom.box(star.element), dom.box(self._frame)
        self.ui.sound.play("magic")
        await motion.fly(_snapshot(kept), start, start, 0.5)
        star.watch(start, end, 1.1)
        await motion.fly(_snapshot(kept), start, end, 1.1)
        snapshot = _snapshot(kept)
        self._frame.replaceWith(snapshot)
        self._frame = snapshot
        self.ui.sound.play("land")
        motion.pop(snapshot)
        motion.burst(end)
        star.cheer()

    async def _follow(self) -> None:
        *_earlier, last_to_go = [seat for seat in self._stars if seat in self.save.children]
        child, monster = self.save.children[last_to_go], self._stars[last_to_go].id
        await self.navigator.open_toy("gallery", child=child, visit=monster)

    async def _play_on(self) -> None:
        await self.navigator.begin(self.save.with_options(play_on=True))


def _snapshot(kept: Kept) -> Element:
    return el(
        "span.snapshot", Figure(kept.monster, paint=kept.paint).element, data_family=kept.family
    )
