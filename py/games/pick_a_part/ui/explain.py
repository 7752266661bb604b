"""Pick-A-Part in pictures and words: the rules page, the presets and the options."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from engine.i18n import _
from engine.lines import S_
from engine.options import allowed
from games.pick_a_part.state import Options
from games.pick_a_part.ui.signs import collect_picture, turn_back_picture
from pictures.ui.picture import back, scene
from ui.kit import Rule, SetOption
from ui.page import art
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.page.widgets import setting
from ui.services import Ui


def rules(options: Options) -> list[Rule]:
    """Return the written rules that apply under these options."""
    nest, pond = scene("nest"), scene("pond")
    found = [
        Rule(
            [nest.face(), nest.face(0), nest.face(1), nest.face(2)],
            S_(
                "Each big card shows a picture. Three small cards show its parts. "
                "All start face down."
            ),
            _("One to four can play, with 3 to 12 pictures. Choose pictures that share no part."),
        ),
        Rule(
            [nest.face(), nest.face(0), icon("check")],
            S_(
                "Open a big card, then a small one. Is it a part of the picture? Keep it, turn the "
                "big card back, and go again."
            ),
        ),
        Rule(
            [nest.face(), pond.face(0), icon("x")],
            S_(
                "If it is not, both cards turn back where they lie, and the next player has a turn."
            ),
        ),
        _glow_rule(options),
        _collecting_rule(options),
        _shuffling_rule() if options.shuffles else None,
        _sun_rule() if options.together else _scoring_rule(options),
    ]
    return [rule for rule in found if rule]


def _glow_rule(options: Options) -> Rule | None:
    cards = [el("span.glowing", back("small")), back("small"), el("span.glowing", back("small"))]
    if options.narrow_glow:
        text = S_("If cards glow, one of them is right. When you keep missing, fewer cards glow.")
        return Rule(cards, text)
    return Rule(cards, S_("If cards glow, one of them is right.")) if any(options.help) else None


def _collecting_rule(options: Options) -> Rule:
    nest = scene("nest")
    if options.auto_collect:
        return Rule(
            [nest.face(2), icon("check"), nest.face()],
            S_("If you find the last part, you get the big card too, and your turn ends."),
        )
    return Rule(
        [nest.face(), collect_picture(), turn_back_picture()],
        S_(
            "If you found the last part, you may take the big card, and your turn ends. If you "
            "do not notice, anyone can take it on their own turn."
        ),
        _(
            "To take it later, open it and claim it. If a part is still hiding, the card "
            "turns back and your turn ends."
        ),
    )


def _shuffling_rule() -> Rule:
    return Rule(
        [back("large"), icon("shuffle"), back("large")],
        S_(
            "When a big card is taken, the other big cards are mixed up. When one player has "
            "a whole set, all the cards are."
        ),
        _("Cards swap places only with cards of their own size. Won cards lie open."),
    )


def _sun_rule() -> Rule:
    sky = [art.image("noto/sun-with-face"), art.image("noto/first-quarter-moon-face")]
    text = S_("The sun moves on after every turn. Clear the table before it sets, and you all win.")
    return Rule(sky, text)


def _scoring_rule(options: Options) -> Rule:
    nest, (small, large, bonus) = scene("nest"), options.points

    def worth(points: int) -> Element:
        return el("b", f"+{points}", dir="ltr")

    sparkles = art.image("noto/sparkles")
    return Rule(
        [nest.face(0), worth(small), nest.face(), worth(large), sparkles, worth(bonus)],
        S_("When no cards are left, count your points."),
        _(
            "A small card is worth {small}, a big card {large}, and a whole set {bonus} more. "
            "The highest score wins, and a tie is a shared win."
        ).format(small=small, large=large, bonus=bonus),
    )


def preset_picture(little_ones: bool) -> Element:
    cards = (back("large") for _card in range(3 if little_ones else 6))
    mascot = art.image("noto/hatching-chick" if little_ones else "noto/owl")
    return el("span.preset", mascot, el("span.spread", *cards))


def option_controls(ui: Ui, options: Mapping[str, Any], change: SetOption) -> list[Element]:
    def toggle(picture_name: str, label: str, name: str) -> Element:
        return ui.widgets.switch(picture_name, label, options[name], partial(change, name))

    def points(kind: int, label: str) -> Element:
        def set_worth(worth: int) -> None:
            change(
                "points",
                tuple(worth if n == kind else old for n, old in enumerate(options["points"])),
            )

        control = ui.widgets.stepper(
            label, options["points"][kind], allowed(Options, "points"), set_worth
        )
        return setting("star", label, control)

    count = _("Pictures")
    return [
        toggle("star", _("Each place has a mark to call it by"), "labels"),
        setting(
            "images",
            count,
            ui.widgets.stepper(
                count,
                options["pictures"],
                allowed(Options, "pictures"),
                partial(change, "pictures"),
            ),
        ),
        toggle("hand-grabbing", _("Finished big cards are taken for you"), "auto_collect"),
        toggle("shuffle", _("Mix up the cards when a big one is taken"), "shuffles"),
        toggle("eye", _("Misses in a row make fewer cards glow"), "narrow_glow"),
        toggle("check", _("Big cards show which parts are found"), "show_found"),
        toggle("squares-four", _("Big and small cards lie in one group"), "mixed"),
        points(0, _("Points for a small card")),
        points(1, _("Points for a big card")),
        points(2, _("Extra points for a whole set")),
    ]
