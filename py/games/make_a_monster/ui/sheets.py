"""What is laid over the hand for a moment: the cover, a choice, or a special card in action."""

from collections.abc import Sequence

from engine.i18n import _
from engine.lines import name_of
from engine.seats import Seat
from games.make_a_monster.cards import SCIENTIST, TAKES, WILD, Monster, Piece, piece_at
from games.make_a_monster.narration import piece_name
from games.make_a_monster.state import View
from games.make_a_monster.ui.card_faces import badge, face
from games.make_a_monster.ui.figure import Figure, one_colour, piece_image
from ui.page import art, dom, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.play import offers
from ui.services import Ui


def cover(seat: Seat) -> Element:
    text = _("Pass the tablet to {name}").format(name=name_of(seat))
    hidden = el("span.fan", face(None), face(None), face(None), el("span.peek", icon("eye")))
    return offers.target("hand-cover", players.avatar(seat), hidden, el("span.label", text))


def option(move: str, view: View, seats: Sequence[Seat]) -> Element:
    """One of the things that a card can do."""

    def passing(label: str, slot: str, owner: Monster, other: Seat) -> Element:
        piece = piece_at(owner, slot)
        assert piece
        label = label.format(name=name_of(other), part=piece_name(piece, slot))
        pictures = players.avatar(other), piece_image(piece, slot)
        return offers.target("option.pair", *pictures, aria_label=label, data_colour=other.colour)

    match move.split():
        case ["take", slot, _from, seat]:
            victim = int(seat)
            return passing(
                _("Take from {name}: {part}"), slot, view.monsters[victim], seats[victim]
            )
        case ["give", slot, _to, seat]:
            own = view.monsters[view.seat]
            return passing(_("Give to {name}: {part}"), slot, own, seats[int(seat)])
        case ["wild", slot]:
            pictures = piece_image(Piece(WILD), slot), badge(slot)
            return offers.target("option.pair", *pictures, aria_label=piece_name(Piece(WILD), slot))
        case ["place", _card]:
            monster = Figure(view.monsters[view.seat]).element
            label = _("Put it on my monster")
            return offers.target("option", monster, icon("plus"), aria_label=label)
        case ["scientist"]:
            two = el("span.fan", face(None), face(None))
            return offers.target("option", two, icon("plus"), aria_label=_("Draw two more cards"))
    return offers.target("option.away", icon("trash"), aria_label=_("Put it away"))


def lesson_for(card: str, view: View) -> str | None:
    """The name of the lesson that a special card needs."""
    if card in TAKES:
        return "give" if view.options.together else "take"
    return card if card in (WILD, SCIENTIST) else None


class Lesson:
    """A special card doing its job, on monsters that are not in the game."""

    def __init__(self, lesson: str, card: str, seat: Seat, *, copies: bool) -> None:
        self.text = {
            "take": _("This card takes a part from another monster."),
            "give": _("This card gives a friend a part just like yours."),
            WILD: _("The Wild card can be any part you like."),
            SCIENTIST: _("The Scientist brings two more cards!"),
        }[lesson]
        self._lesson = lesson
        self._copies = copies
        self._slot = TAKES.get(card, "head")
        self._card = face(card)
        self._giver = Figure(one_colour("green"))
        self._getter = Figure(one_colour("orange", without=(self._slot,)))
        self._extra = el("span.fan")
        if card in TAKES:
            cast = [self._giver.element, self._card, self._getter.element]
        else:
            cast = [self._card, art.image("noto/sparkles")]
            cast.append(self._getter.element if card == WILD else self._extra)
        cast.insert(0 if lesson == "give" else len(cast), players.avatar(seat))
        self.element = el("div.lesson", el("div.strip", *cast), el("p", self.text))

    async def perform(self, ui: Ui, *, aloud: bool) -> None:
        await ui.motion.pause(1.2)
        ui.motion.pop(self._card)
        if aloud:
            ui.sound.play("swipe" if self._lesson == "take" else "magic")
        slot, start = self._slot, dom.box(self._card)
        if self._lesson == SCIENTIST:
            for _card in range(2):
                self._extra.append(drawn := face(None))
                await ui.motion.fly_to(drawn, start, seconds=0.6)
        else:
            piece = Piece(WILD if self._lesson == WILD else f"green-{slot}")
            if self._lesson != WILD:
                start = dom.box(self._giver.part(slot))
                self._giver.put(slot, piece if self._copies else None)
            self._getter.put(slot, piece)
            await ui.motion.fly_to(self._getter.part(slot), start, piece_image(piece, slot), 1.2)
        await ui.motion.pause(1.4)
