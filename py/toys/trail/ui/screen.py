"""The map of the trail, along which the child's newest monster walks from stop to stop."""

from functools import partial

from engine.i18n import _
from engine.lines import S_, line
from monsters.gallery import Gallery
from monsters.met import meet, met_by
from storage.saved_games import SavedGames
from toys.trail.map import SIGHTS, spot_of
from toys.trail.progress import Access, Progress
from toys.trail.stops import STOPS
from toys.trail.ui.greeting import greet
from toys.trail.ui.scenery import Walker, placed, sight
from toys.trail.ui.signs import label, sign, star_row
from ui.page import art, dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.page.tasks import Task
from ui.screen import Navigator, Screen


class TrailScreen(Screen):
    """The trail's screen. A stop is known here by its place in `STOPS`."""

    name = "trail"

    def __init__(self, navigator: Navigator, walk: tuple[int, int] | None = None) -> None:
        """With `walk`, the monster stands at the first of two stops and sets off for the second."""
        super().__init__(navigator)
        self._child = navigator.child
        self._walk = walk
        self._walking: Task | None = None
        self._goal: int | None = None
        self._buttons: list[Element] = []

    async def load(self) -> None:
        self._drawn = self._stored()
        saves = (SavedGames(self.ui.store, game, self._child) for game in self.ui.games)
        self._paused = {save.stop for each in saves for save in each.with_goals()}
        newest = Gallery(self.ui.store, self._child).residents()[0]
        start = self._walk[0] if self._walk else self._drawn[0].reached
        self._walker = Walker(self.ui, newest, start)

    def contents(self) -> list[Element | None]:
        self._buttons = [self._stop_button(place) for place in range(len(STOPS))]
        sights = (sight(self.ui, each) for each in SIGHTS)
        land = el("div.land", art.image("trail/map", "map"), *self._buttons, *sights)
        land.append(self._walker.element)
        header = self.header(_("The trail"), owner=self._child)
        dom.find(header, "h1").classList.add("unseen")
        return [header, el("div.scroll", land)]

    def shown(self) -> None:
        self.ui.motion.set_pace(self.ui.preferences.current.pace)
        self._look_at_walker()
        dom.focus(self._buttons[self._walker.place])
        if self._walk:
            self._tapped(self._walk[1])
        else:
            self.ui.speech.say([line(S_("Tap a picture on the trail to play!"))])
            self._walker.creature.wave()

    def changed(self, change: Change) -> None:
        if change == "storage" and self._stored() != self._drawn:
            self._drawn = self._stored()
            self.redraw()
            self._look_at_walker()
        elif change == "size":
            self._look_at_walker()

    def _stored(self) -> tuple[Progress, Access, tuple[str, ...]]:
        store, child = self.ui.store, self._child
        return store.get(Progress, child), store.get(Access, child), met_by(store, [child])

    def _look_at_walker(self) -> None:
        scroll, here = dom.find(self.root, ".scroll"), self._buttons[self._walker.place]
        scroll.scrollTop = here.offsetTop - 0.6 * scroll.clientHeight

    def _is_open(self, place: int) -> bool:
        progress, access, _met = self._drawn
        return access.is_all_open or place <= progress.reached

    def _stop_button(self, place: int) -> Element:
        stop, (progress, _access, met) = STOPS[place], self._drawn
        stars, is_open = progress.stars_at(stop), self._is_open(place)
        is_paused = stop.id in self._paused
        is_next = place == progress.reached and not stars
        button = self.ui.widgets.button(
            "stop",
            partial(self._tapped, place),
            sign(stop),
            star_row(stars) if stars else None,
            el("span.go", icon("pause" if is_paused else "play")) if is_next or is_paused else None,
            aria_label=label(stop, stars),
            aria_current="step" if is_next else None,
            aria_disabled=None if is_open else True,
            tabindex=None if is_open else -1,
            data_stop=stop.id,
        )
        button.classList.toggle("unmet", bool(stop.meets) and stop.meets not in met)
        return placed(button, spot_of(place))

    def _tapped(self, place: int) -> None:
        if not self._is_open(place):
            self.ui.sound.play("nudge")
            self.ui.motion.wiggle(dom.find(self._buttons[place], ".sign"))
            self.ui.motion.pop(dom.find(self._buttons[self._drawn[0].reached], ".sign"))
            return
        if self._walking:
            self._walking.cancel()
        # A second tap on the stop skips the walk to it.
        is_impatient, self._goal = self._goal == place, place
        self._walking = self.ui.scope.spawn(self._go_to(place, at_once=is_impatient))

    async def _go_to(self, place: int, *, at_once: bool) -> None:
        stop, store = STOPS[place], self.ui.store
        self.ui.speech.hush()
        await self._walker.walk_to(place, at_once=at_once)
        self._goal = None
        if stop.meets and stop.meets not in met_by(store, [self._child]):
            meet(store, self._child, stop.meets)
            self.changed("storage")
            if not await greet(self.ui, stop.meets):
                return
        if child := store.find(self._child):
            setup = stop.setup(self.ui.games[stop.game], child.seat)
            await self.navigator.play_stop(stop.game, setup, stop.id, featuring=stop.meets)
