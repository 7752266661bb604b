"""Make a Monster in pictures and words: the rules page, the presets and the options."""

from functools import partial
from itertools import cycle

from engine.i18n import _
from engine.lines import S_
from games.make_a_monster.cards import SCIENTIST
from games.make_a_monster.ui.card_faces import face
from monsters.parts import COLOURS, SLOTS, WILD, Piece, with_piece
from monsters.ui.figure import Figure, one_colour
from ui.kit import Options, Rule, SetOption
from ui.page import art
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui


def rules(options: Options) -> list[Rule]:
    """Return the written rules that apply under these options."""
    return [
        _goal(options),
        _who_wins(options),
        _turn(options),
        _duty(options),
        _take(options),
        Rule(
            [face(WILD), _then(), _monster(WILD)],
            S_("A Wild card becomes any part you choose, and stays that part even if it is taken."),
        ),
        Rule(
            [face(SCIENTIST), _then(), face(None), face(None)],
            S_("The Scientist brings two more cards. Play it now, or save it for later."),
            _("Then go on playing cards until you hold three."),
        ),
    ]


def _goal(options: Options) -> Rule:
    empty = _monster("blue", *SLOTS)
    if options["challenge"]:
        return Rule(
            [empty, _then(), _monster("orange"), icon("crown")],
            S_("In the Monster Challenge, all six parts must belong to the same monster."),
            _("A Wild fits any monster, and a new part may replace an old one."),
        )
    colours = cycle(COLOURS)
    mixed = tuple(Piece(f"{next(colours)}-{slot}") for slot in SLOTS)
    return Rule(
        [empty, _then(), Figure(mixed).element],
        S_("Make a whole monster: a head, a body, two arms and two legs. Any mix will do."),
    )


def _who_wins(options: Options) -> Rule:
    if options["together"]:
        return Rule(
            [art.image("noto/sun-with-face"), _then(), art.image("noto/first-quarter-moon-face")],
            S_("Finish everyone’s monster before the sun goes to bed, and you all win."),
        )
    if options["play_on"]:
        return Rule(
            [art.image("noto/trophy"), _monster("pink"), _monster("green")],
            S_("The first to finish wins. Then everyone else finishes their monster too."),
        )
    return Rule(
        [art.image("noto/trophy"), _monster("pink"), _monster("green", "head", "left-leg")],
        S_("The first to finish a monster wins."),
        _("You win at once, even in the middle of a turn."),
    )


def _turn(options: Options) -> Rule:
    if options["open_hands"]:
        text = S_(
            "Everyone has three cards that all can see. The youngest starts. "
            "Draw a card, then play one."
        )
    else:
        text = S_(
            "Everyone holds three secret cards. The youngest starts. Draw a card, then play one."
        )
    return Rule(
        [face(None), _then(), face("pink-head"), face("green-body"), face(WILD)],
        text,
        _("Nobody draws from the discards. When the pile runs out, they make a new one."),
    )


def _duty(options: Options) -> Rule:
    if options["free_choice"]:
        text = S_("Play any card that you can use, or put a card away.")
    elif options["challenge"]:
        text = S_(
            "If you hold a part for an empty place, you must play it, whatever its colour. "
            "You can swap it for a better one later."
        )
    else:
        text = S_(
            "If you hold a part that your monster needs, you must play it. Only if you hold "
            "none may you play a Take or a Wild, or put a card away."
        )
    return Rule([face("purple-head"), _then(), _monster("purple", "head", "left-leg")], text)


def _take(options: Options) -> Rule:
    card = face("take-left-arm", giving=options["together"])
    getter = Figure(with_piece(one_colour("pink"), "left-arm", Piece("green-left-arm"))).element
    if options["together"]:
        text = S_("This card gives a friend a part just like yours.")
        return Rule([_monster("green"), card, _then(), getter], text)
    if options["copy_takes"]:
        text = S_("A Take card copies the part it shows from another monster. Nobody loses it.")
        return Rule([_monster("green"), card, _then(), getter], text)
    ruling = _("It works only if you need that part and someone has it. There are three per part.")
    return Rule(
        [_monster("green", "left-arm"), card, _then(), getter],
        S_("A Take card takes the part it shows from another monster. You choose whose."),
        "" if options["challenge"] else ruling,
    )


def _monster(colour: str, *without: str) -> Element:
    return Figure(one_colour(colour, without=without)).element


def _then() -> Element:
    return icon("arrow-fat-right")


def preset_picture(little_ones: bool) -> Element:
    cards = ("pink-head", "green-body", "blue-left-leg") if little_ones else (None,) * 3
    mascot = art.image("noto/hatching-chick" if little_ones else "noto/owl")
    return el("span.preset", mascot, el("span.fan", *map(face, cards)))


def option_controls(ui: Ui, options: Options, change: SetOption) -> list[Element]:
    switches = {
        "open_hands": ("eye", _("Open hands: everyone sees all the cards")),
        "copy_takes": ("heart", _("Kind Takes: copy a part, and nobody loses it")),
        "play_on": ("flag-checkered", _("After a win, the others finish their monsters")),
        "auto_play": ("hand-tap", _("One tap: a card that helps is never put away")),
        "free_choice": ("signpost", _("Free choice: you need not play a part")),
        "challenge": ("crown", _("Monster Challenge: six parts of the same monster")),
    }
    return [
        ui.widgets.switch(picture, label, options[name], partial(change, name))
        for name, (picture, label) in switches.items()
    ]
