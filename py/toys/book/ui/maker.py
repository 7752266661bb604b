"""A child makes a tower: spin or drag three things, hear it, and keep it."""

from functools import partial
from random import SystemRandom

from engine.i18n import _
from engine.lines import S_, Line, line
from engine.match import fresh_seed
from pictures.cards import PARTS
from pictures.decks.ui.tower_decks import MY_TOWERS
from pictures.towers import making
from pictures.towers.dealing import deal_towers
from pictures.towers.kept import KeptTowers, TowerInHand
from pictures.towers.things import Thing
from pictures.towers.tower import Tower
from pictures.towers.ui.library import ThingLibrary
from pictures.ui.living import LivingScene
from ui.input.carried import Target
from ui.input.drag import Drag
from ui.motion.animator import Frames
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.tasks import Task
from ui.play.captions import Captions
from ui.screen import Navigator, Screen

OFFERED_FOR_EACH_PLACE = 2
SPIN_SECONDS = 0.45
_SPIN: Frames = [{"transform": f"translateY({y}%)"} for y in (-110, 14, -5, 0)]


class MakerScreen(Screen):
    """The tower, a reel for each of its places, and a tray of things to drag."""

    name = "tower-maker"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._child = navigator.child
        self._library = self.ui.shared(ThingLibrary)
        self._luck = SystemRandom()
        self._drag = Drag(self.ui)
        self._captions = Captions(self.ui)
        self._show: Task | None = None
        self._drawing = self.ui.with_new_scope()
        """What belongs to the tower that is up, and ends with it."""
        in_hand = map(self._library.find, self.ui.store.get(TowerInHand, self._child).names)
        self._tower = next(in_hand, None) or self._any_tower()

    def contents(self) -> list[Element | None]:
        widgets = self.ui.widgets
        self._easel = widgets.button("tower-view", self._perform)
        self._zones = [el("span.zone") for _part in range(PARTS)]
        self._reels = [widgets.button("reel", partial(self._spin, n)) for n in range(PARTS)]
        self._tray = el("div.loose-things", role="group", aria_label=_("Things to choose from"))
        self._heart = widgets.round_button("heart", _("Keep it"), self._keep, "main.keep")
        play = partial(self.navigator.play_deck, MY_TOWERS, at_once=True)
        self._play = widgets.round_button("cards", _("Play with my towers"), play, "main")
        spin_all = widgets.round_button("dice-five", _("Surprise"), self._spin_all, "die")
        self._draw()
        return [
            self.header(_("Make a tower")),
            el(
                "div.bench",
                self._easel,
                el("div.reels", *self._reels),
                self._tray,
                el("div.levers", spin_all, self._heart, self._play),
            ),
            self._captions.element,
        ]

    def shown(self) -> None:
        self._captions.say([line(S_("Tap the things, and make a silly tower!"))])

    def unmount(self) -> None:
        self._drawing.scope.close()
        super().unmount()

    def _any_tower(self) -> Tower:
        return deal_towers(self._library.things.values(), 1, fresh_seed())[0]

    def _draw(self) -> None:
        self._drawing.scope.close()
        ui = self._drawing = self.ui.with_new_scope()
        self._picture = self._library.picture(self._tower)
        self._scene = LivingScene(ui, self._picture)
        self._easel.replaceChildren(self._scene.element, *self._zones)
        dom.set_attributes(self._easel, aria_label=self._picture.words.title.text)
        for part, reel in enumerate(self._reels):
            reel.replaceChildren(self._picture.face(part), icon("arrows-clockwise"))
            name = self._picture.words.names[part].text
            dom.set_attributes(reel, aria_label=_("Change this: {name}").format(name=name))
        self._drag.clear()
        things = self._library.things
        offered = making.on_offer(self._tower, things, OFFERED_FOR_EACH_PLACE, self._luck)
        dom.refill(self._tray, [self._offer(thing) for thing in offered])
        self._draw_levers()

    def _draw_levers(self) -> None:
        kept, guard = self.ui.store.get(KeptTowers, self._child).names, self.navigator.guard
        dom.set_attributes(self._heart, aria_pressed=self._tower.id in kept)
        self._play.hidden = not kept or guard.is_locked

    def _offer(self, thing: Thing) -> Element:
        def targets() -> list[Target]:
            spots = [*enumerate(self._zones), *enumerate(self._reels)]
            return [Target(str(part), spot) for part, spot in spots]

        button = self._drawing.widgets.button(
            "loose-thing",
            lambda: self.ui.scope.call(self._put, making.part_for(thing), thing),
            art.image(f"things/{thing.id}"),
            aria_label=self._library.name(thing).text,
        )
        self._drag.allow(button, targets, lambda part: self._put(int(part), thing))
        return button

    def _put(self, part: int, thing: Thing) -> None:
        self._change(self._tower.with_thing(part, thing), [part])

    def _spin(self, part: int) -> None:
        self._change(making.spun(self._tower, part, self._library.things, self._luck), [part])

    def _spin_all(self) -> None:
        self._change(self._any_tower(), list(range(PARTS)))

    def _change(self, tower: Tower, parts: list[int]) -> None:
        self._tower = tower
        self.ui.store.set(TowerInHand((tower.id,)), self._child)
        self._draw()
        self.ui.sound.play("zip")
        for part in parts:
            face = dom.find(self._reels[part], "img")
            self.ui.motion.animate(face, _SPIN, SPIN_SECONDS + 0.15 * part, easing="ease-out")
        if len(parts) == PARTS:
            self._perform()
        else:
            self._say_now(self._picture.words.names[parts[0]], self._picture.words.title)
            self._show = self._scene.move(parts[0])

    def _perform(self) -> None:
        async def say_and_act() -> None:
            await self._captions.finished()
            await self._scene.act()

        if self._show:
            self._show.cancel()
        self._say_now(self._picture.words.title)
        self._show = self._drawing.scope.spawn(say_and_act())

    def _keep(self) -> None:
        store = self.ui.store
        store.set(store.get(KeptTowers, self._child).adding(self._tower.id), self._child)
        self.ui.sound.play("collect")
        self.ui.motion.burst(dom.box(self._heart))
        self._draw_levers()
        self._say_now(line(S_("It is in your picture book now!")))

    def _say_now(self, *lines: Line) -> None:
        self.ui.speech.hush()
        self._captions.say(lines)
