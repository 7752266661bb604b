"""Draws a `Room`, and acts out what happens in it."""

from collections.abc import Callable
from functools import partial

from engine.i18n import _
from engine.seats import Seat
from pictures.ui.picture import image
from toys.playroom.room import Room
from toys.playroom.surprises import EATEN, Meeting, place_of, surprise_for
from toys.playroom.ui.fixtures import Backdrop
from toys.playroom.ui.stock import Stock
from toys.playroom.ui.things import Thing
from ui.page import dom, players
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


class Floor:
    """The playroom's backdrop and things on the page."""

    def __init__(
        self, ui: Ui, stock: Stock, room: Room, on_new: Callable[[Thing], object], owner: Seat
    ) -> None:
        """`on_new` is told of each thing when it is first made."""
        self._ui, self._stock, self._room, self._on_new = ui, stock, room, on_new
        self._owner = owner
        self._things: dict[str, Thing] = {}
        self._backdrop: str | None = None
        self._scenery = el("div.scenery")
        self.ground = el("div.ground")
        self.element = el("div.room", self._scenery, self.ground)

    def thing(self, key: str) -> Thing:
        if key not in self._things:
            self._things[key] = self._stock.thing(self._ui, key)
            self._on_new(self._things[key])
        return self._things[key]

    def draw(self) -> None:
        room = self._room
        if room.backdrop != self._backdrop:
            self._backdrop = room.backdrop
            scenery = self._stock.scenery(room.backdrop)
            backdrop = Backdrop(self._ui, room.backdrop, scenery, self._framed())
            self._scenery.replaceChildren(backdrop.element)
        for key in self._things.keys() - room.things.keys():
            self._things[key].leave()
        # Hosts go first, as an element cannot be put inside one that is still inside it.
        for key in [key for key in room.things if not room.things[key].on]:
            self.thing(key).stand(self.ground, room.where(key))
            for guest in room.carried_by(key):
                thing, host = self.thing(guest), self.thing(room.things[guest].on)
                label = _("{thing}, with {other}").format(
                    thing=thing.name.text, other=host.name.text
                )
                thing.sit(host, place_of(room, guest, self._stock.kind), label)

    def _framed(self) -> list[Callable[[], Element]]:
        """Return what the frame shows in turn: the child, and their newest monster and pictures."""
        stock = self._stock
        finished = filter(None, map(stock.picture, stock.backdrops[:3]))
        return [
            partial(players.avatar, self._owner),
            lambda: stock.likeness(next(iter(stock.monsters)))[0],
            *(partial(image, picture.source) for picture in finished),
        ]

    def settle(self) -> None:
        """Put whoever was left in bed back to sleep."""
        for key, position in self._room.things.items():
            surprise = surprise_for(key, position.on, self._stock.kind)
            if surprise and surprise.mood == "sleepy":
                self.thing(key).feel(surprise.mood)

    def act_out(self, meeting: Meeting) -> None:
        guest, host = self.thing(meeting.guest), self.thing(meeting.host)
        surprise = meeting.surprise
        host.make(surprise.move, surprise.size, surprise.times)
        if surprise.guest_move:
            guest.make(surprise.guest_move, delay=0.1)
        for thing in (guest, host):
            thing.feel(surprise.mood)
        host.puff(surprise.puff)
        self._ui.sound.play(surprise.sound)
        if surprise.place == EATEN:
            self._ui.scope.spawn(self._swallow(guest, host))

    async def _swallow(self, food: Thing, eater: Thing) -> None:
        whole = dom.box(eater.button)
        start, mouth = whole.part((0.6, 0.1, 0.4, 0.4)), whole.part((0.48, 0.33, 0.04, 0.04))
        await self._ui.motion.fly(self._stock.likeness(food.key)[0], start, mouth, 0.7)
