"""What is laid over the tray for a moment: the cover of a secret hand, or a card's uses."""

from collections.abc import Sequence

from engine.i18n import _
from engine.lines import name_of
from engine.seats import Seat
from games.make_a_monster.cards import SCIENTIST
from games.make_a_monster.plays import arrival_of
from games.make_a_monster.state import View
from games.make_a_monster.ui.card_faces import bin_mark, face
from monsters.parts import piece_at
from monsters.ui.figure import piece_image
from monsters.ui.part_card import badge
from monsters.words import piece_name
from ui.page import dom, players
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.play import offers


def cover(seat: Seat) -> tuple[Element, Element]:
    """Draw the cover of a secret hand: the face that opens it, and the backs of its cards.

    Only the face is a button, and it lies away from the cards, where the last player tapped.
    """
    text = _("Pass the tablet to {name}").format(name=name_of(seat))
    peek = el("span.peek", icon("eye"))
    button = offers.target("hand-cover", players.avatar(seat), peek, aria_label=text)
    backs = el("span.fan", face(None), face(None), face(None))
    return button, el("div.mat.covered.tappable", backs, el("p", text))


def option(move: str, view: View, seats: Sequence[Seat]) -> Element:
    """Draw the button for one use of a card. A swap also shows the part that would be lost."""
    if move == SCIENTIST:
        two = el("span.fan", face(None), face(None))
        return offers.target("option", two, icon("plus"), aria_label=_("Draw two more cards"))
    arrival = arrival_of(move, view)
    if arrival is None:
        return offers.target("option.away", icon("trash"), aria_label=_("Put it away"))
    owner, slot, piece = arrival
    button = offers.target("option", piece_image(piece, slot))
    label = part = piece_name(piece, slot)
    match move.split():
        case [("take" | "give") as verb, _slot, _preposition, number]:
            other = seats[int(number)]
            label = _("Take from {name}: {part}") if verb == "take" else _("Give to {name}: {part}")
            label = label.format(name=name_of(other), part=part)
            button.append(players.avatar(other))
        case ["place", _card]:
            label = _("Put it on my monster")
            button.append(badge(slot))
        case _:
            button.append(badge(slot))
    if lost := piece_at(view.monsters[owner], slot):
        button.append(el("span.lost", piece_image(lost, slot), bin_mark()))
        label = _("{play}, in place of {part}").format(play=label, part=piece_name(lost, slot))
    dom.set_attributes(button, aria_label=label)
    return button
