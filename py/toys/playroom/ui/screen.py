"""The playroom: bring things in, move them about, and see what they do together."""

from functools import partial

from engine.i18n import _
from monsters.gallery import Gallery
from pictures.towers.ui.library import ThingLibrary
from toys.playroom import surprises
from toys.playroom.room import Room
from toys.playroom.ui.album import AlbumScreen
from toys.playroom.ui.floor import Floor
from toys.playroom.ui.hand import Hand
from toys.playroom.ui.prizes import load_prizes
from toys.playroom.ui.shelf import Shelf
from toys.playroom.ui.stock import Stock
from toys.playroom.ui.things import Thing
from ui.geometry import Box
from ui.input.carried import Target
from ui.input.drag import Drag
from ui.page import dom
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.stage import Change
from ui.play.captions import Captions
from ui.screen import Navigator, Screen

SHELF = "shelf"


class PlayroomScreen(Screen):
    """The playroom's screen, which joins the floor, the shelf and the hand."""

    name = "playroom"

    def __init__(self, navigator: Navigator, child: str, carried: list[str]) -> None:
        """`carried` has the stickers that are on their way in. The room empties it as it opens."""
        super().__init__(navigator)
        self._child, self._carried = child, carried

    async def load(self) -> None:
        store, child = self.ui.store, self._child
        prizes, pictures, library = await load_prizes(self.ui, child)
        things = self.ui.shared(ThingLibrary).things
        self._stock = Stock(Gallery(store, child).residents(), prizes, pictures, things)
        self._slot = store.slot(Room, child)
        self._room = room = (self._slot.load() or Room()).following(library.latest)
        for key in list(room.things):
            if not self._stock.has(key):
                room.put_away(key)
        for key in list(room.things):
            if room.things[key].on and not surprises.place_of(room, key, self._stock.kind):
                room.set_down(key)
        newest = next(iter(self._stock.monsters))
        if newest != room.newest_monster and newest not in room.things:
            room.put(newest, room.free_spot())
        room.newest_monster = newest

    def contents(self) -> list[Element | None]:
        ui, stock, room = self.ui, self._stock, self._room
        owner = ui.store.find(self._child)
        assert owner
        self._drag = Drag(ui)
        self._captions = Captions(ui)
        self._floor = Floor(ui, stock, room, self._wire, owner.seat)
        self._shelf = Shelf(ui, stock, room, self._bring_in, self._change_backdrop, self._let_drag)
        self._hand = Hand(ui, self._put, self._put_away)
        self._floor.ground.append(self._hand.spots)
        album = ui.widgets.button(
            "drawer.album", self._open_album, icon("sticker"), aria_label=_("Sticker album")
        )
        self._shelf.tabs.append(album)
        self._floor.draw()
        self._floor.settle()
        header = self.header(_("Playroom"))
        dom.find(header, "h1").classList.add("unseen")
        return [
            header,
            self._floor.element,
            el("div.shelf-top", self._shelf.tabs, self._hand.tools),
            self._shelf.element,
            el("div.unseen", self._captions.element),
        ]

    def shown(self) -> None:
        # A link may have set another pace.
        self.ui.motion.set_pace(self.ui.preferences.current.pace)
        self._shelf.measure()
        for key in filter(self._stock.has, self._carried):
            self.ui.scope.spawn(self._carry_in(key))
        self._carried.clear()

    async def _carry_in(self, key: str) -> None:
        """Bring a sticker down from the top of the screen, so that a child sees where it lands."""
        self._bring_in(key)
        thing = self._floor.thing(key)
        start = dom.box(self._floor.element).part((0.3, -0.1, 0.4, 0.4))
        await self.ui.motion.fly_to(thing.element, start, self._stock.likeness(key)[0], 0.8)
        thing.answer_touch()
        self.ui.motion.burst(dom.box(thing.button))

    async def _open_album(self) -> None:
        album = partial(AlbumScreen, child=self._child, take=self._carried.append)
        await self.navigator.open(album)

    def changed(self, change: Change) -> None:
        if change == "size":
            self._drag.let_go()
            self._shelf.measure()

    # What a child does

    def _wire(self, thing: Thing) -> None:
        thing.on_tap = partial(self._tapped, thing)
        self._let_drag(thing.key, thing.button, thing.element)

    def _let_drag(self, key: str, handle: Element, picture: Element | None = None) -> None:
        targets, dropped = partial(self._targets, key), partial(self._dropped, key)
        self._drag.allow_anywhere(handle, targets, dropped, picture)

    def _targets(self, key: str) -> list[Target]:
        along = [key, *self._room.carried_by(key)]
        others = (other for other in self._room.things if other not in along)
        things = [Target(other, self._floor.thing(other).button) for other in others]
        return [*things, Target(SHELF, self._shelf.element)]

    def _dropped(self, key: str, target: str, box: Box) -> None:
        if target == SHELF:
            self._put_away(key)
            return
        ground = dom.box(self._floor.ground)
        feet = box.centre + 0.5j * box.height - ground.start
        self._put(key, complex(feet.real / ground.width, feet.imag / ground.height), target)

    def _tapped(self, thing: Thing) -> None:
        held = self._hand.held
        if held and held is not thing:
            self._put(held.key, self._room.where(thing.key), thing.key)
            return
        self._hand.choose(thing)
        if host := self._room.things[thing.key].on:
            self._floor.act_out(surprises.meeting_of(thing.key, host, self._stock.kind))
        else:
            thing.answer_touch()
        self._say(thing)

    def _bring_in(self, key: str) -> None:
        self._put(key, self._room.free_spot())
        self._say(self._floor.thing(key))

    # What comes of it

    def _put(self, key: str, at: complex, beside: str = "") -> None:
        self._room.put(key, at)
        is_met = beside in self._room.things
        meeting = surprises.meet(self._room, key, beside, self._stock.kind) if is_met else None
        self._keep()
        thing = self._floor.thing(key)
        if key in self._room.things:
            self._hand.choose(thing)
        dom.focus((thing if key in self._room.things else self._floor.thing(beside)).button)
        if meeting:
            self._floor.act_out(meeting)
        else:
            thing.make("squash", 0.6)
            thing.feel("delighted")
            self.ui.sound.play("pop")

    def _put_away(self, key: str) -> None:
        self._room.put_away(key)
        self._keep()
        self.ui.sound.play("zip")
        self.ui.motion.pop(self._shelf.element, 1.02)
        dom.focus(dom.find(self._shelf.tabs, "[aria-pressed=true]"))

    def _change_backdrop(self, name: str) -> None:
        self._room.backdrop = name
        self._keep()
        self.ui.sound.play("magic")

    def _keep(self) -> None:
        self._slot.save(self._room)
        self._hand.choose(None)
        self._floor.draw()
        self._shelf.draw()

    def _say(self, thing: Thing) -> None:
        self.ui.speech.hush()
        self._captions.say([thing.name])
