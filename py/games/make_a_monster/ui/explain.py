"""Make a Monster in pictures and words: the rules page, the presets and the options."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from engine.i18n import _
from engine.lines import S_
from games.make_a_monster.cards import COLOURS, SCIENTIST, SLOTS, WILD, Piece, with_piece
from games.make_a_monster.ui.card_faces import face
from games.make_a_monster.ui.figure import Figure, one_colour
from ui.kit import Rule, SetOption
from ui.page import art
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui


def rules() -> list[Rule]:
    def monster(colour: str, *without: str) -> Element:
        return Figure(one_colour(colour, without=without)).element

    def then() -> Element:
        return icon("arrow-fat-right")

    mixed = tuple(Piece(f"{COLOURS[n % 5]}-{slot}") for n, slot in enumerate(SLOTS))
    taken = with_piece(one_colour("pink"), "left-arm", Piece("green-left-arm"))
    return [
        Rule(
            [monster("blue", *SLOTS), then(), Figure(mixed).element],
            S_(
                "Be the first to make a whole monster: a head, a body, two arms and two legs. "
                "Any mix will do."
            ),
            _("You win at once, even in the middle of a turn."),
        ),
        Rule(
            [face(None), then(), face("pink-head"), face("green-body"), face(WILD)],
            S_(
                "Everyone holds three secret cards. The youngest starts. "
                "Draw a card, then play one."
            ),
            _("Nobody draws from the discards. When the pile runs out, they make a new one."),
        ),
        Rule(
            [face("orange-head"), then(), monster("purple", "head", "left-leg")],
            S_(
                "If you hold a part that your monster needs, you must play it. Only if you hold "
                "none may you play a Take or a Wild, or put a card away."
            ),
        ),
        Rule(
            [monster("green", "left-arm"), face("take-left-arm"), then(), Figure(taken).element],
            S_("A Take card takes the part it shows from another monster. You choose whose."),
            _("It works only if you need that part and someone has it. There are three per part."),
        ),
        Rule(
            [face(WILD), then(), monster(WILD)],
            S_("A Wild card becomes any part you choose, and stays that part even if it is taken."),
        ),
        Rule(
            [face(SCIENTIST), then(), face(None), face(None)],
            S_("The Scientist brings two more cards. Play it now, or save it for later."),
            _("Then go on playing cards until you hold three."),
        ),
        Rule(
            [icon("crown"), monster("orange")],
            S_("In the Monster Challenge, all six parts must belong to the same monster."),
            _("A Wild fits any monster, and a new part may replace an old one."),
        ),
    ]


def preset_picture(little_ones: bool) -> Element:
    cards = ("pink-head", "green-body", "blue-left-leg") if little_ones else (None,) * 3
    mascot = art.image("noto/hatching-chick" if little_ones else "noto/owl")
    return el("span.preset", mascot, el("span.fan", *map(face, cards)))


def option_controls(ui: Ui, options: Mapping[str, Any], change: SetOption) -> list[Element]:
    switches = {
        "open_hands": ("eye", _("Open hands: everyone sees all the cards")),
        "copy_takes": ("heart", _("Kind Takes: copy a part, and nobody loses it")),
        "play_on": ("flag-checkered", _("After a win, the others finish their monsters")),
        "free_choice": ("signpost", _("Free choice: you need not play a part")),
        "challenge": ("crown", _("Monster Challenge: six parts of the same monster")),
    }
    return [
        ui.widgets.switch(picture, label, options[name], partial(change, name))
        for name, (picture, label) in switches.items()
    ]
