"""How to play: the child finishes a monster with a part, a Take and a Wild."""

from collections.abc import Sequence

from engine.chance import Order
from engine.demonstration import BEAT_THE_SUN, Demonstration, Step, cast
from engine.lines import S_
from engine.match import Match
from engine.saves import Save
from engine.setup import Setup
from games.make_a_monster import GAME
from games.make_a_monster.cards import DECK
from monsters.parts import WILD

HEAD_STARTS = [
    f"{colour}-{slot}" for colour in ("blue", "green") for slot in ("body", "left-leg", "right-leg")
]
SPARES = ("pink-body", "purple-body", "orange-body", "pink-left-leg", "purple-right-leg")
"""The cards that are drawn. Nobody needs them, so they never force a play."""


def demonstration(setup: Setup) -> Demonstration:
    """Script the demonstration for a set-up.

    It shows one colour in the Challenge, and giving in place of taking when playing together.
    """
    challenge, together = setup.options["challenge"], setup.options["together"]
    head, arm = ("blue-head", "blue-left-arm") if challenge else ("pink-head", "orange-left-arm")
    goal = S_("Make a monster of one colour!") if challenge else S_("Make a whole monster!")
    if together:
        take_card = "take-head"
        gives = S_("This card gives a friend a part just like yours.")
        second_round = [Step(gives, "give head to 1"), Step(move="give left-arm to 0")]
    else:
        take_card = "take-left-arm"
        takes = S_("This card takes a part from another monster.")
        second_round = [Step(takes, "take left-arm from 1"), Step(move="place green-head")]
    plays = [
        Step(S_("Play a part that your monster needs."), f"place {head}"),
        Step(move=f"place {arm}"),
        *second_round,
        Step(S_("The Wild card can be any part you like."), "wild right-arm"),
    ]
    steps = [Step(goal), *([Step(BEAT_THE_SUN)] if together else [])]
    for turn, play in enumerate(plays):
        steps += [Step(S_("Tap the pile to draw a card.") if turn == 0 else None, "draw"), play]

    hands = [head, take_card, WILD, arm, "green-head", "take-left-arm"]
    help_level = 1 if challenge else 2  # Either way, that is a head start of three parts.
    options = {**setup.options, "help": (help_level,) * 2, "free_choice": False, "play_on": False}
    match = Match(GAME, 2, 0, options, [_stacked([*hands, "take-body", *SPARES])])
    return Demonstration(Save(match, cast(setup.seats)), steps)


def harder_rules(setup: Setup) -> dict[str, Demonstration]:
    """Script secret hands and the Challenge, for a set-up that has them."""
    rules = {}
    if not setup.options["open_hands"]:
        rules["secret-hands"] = _secret_hands(setup)
    if setup.options["challenge"]:
        rules["challenge"] = _challenge(setup)
    return rules


def _secret_hands(setup: Setup) -> Demonstration:
    """Script a round in which the robot plays a Take that the child could not see coming."""
    hands = ["pink-head", "take-body", WILD, "take-head", "take-left-arm", "take-right-arm"]
    match = Match(GAME, 2, 0, {"help": (2, 2)}, [_stacked([*hands, "take-body", *SPARES])])
    steps = [
        Step(S_("Something new! Now the cards are secret. Only you can see yours.")),
        Step(move="draw"),
        Step(move="place pink-head"),
        Step(S_("What could the robot have?"), "draw"),
        Step(move="take head from 0"),
        Step(S_("Surprise! You can surprise the robot, too.")),
    ]
    return Demonstration(Save(match, cast(setup.seats)), steps)


def _challenge(setup: Setup) -> Demonstration:
    """Script the swap that finishes a whole monster with one wrong part."""
    first = ["pink-head", "blue-left-arm", "blue-right-arm"]
    robots = ["take-head", "take-left-arm", "take-right-arm"]
    drawn = [*SPARES, "orange-left-leg", "blue-head"]
    options = {"help": (1, 1), "challenge": True, "free_choice": True}
    match = Match(GAME, 2, 0, options, [_stacked([*first, *robots, "take-body", *drawn])])
    for part, spare in zip(first, robots, strict=True):
        for move in ("draw", f"place {part}", "draw", f"discard {spare}"):
            match.play(move)
    steps = [
        Step(S_("Something new! This is the Challenge.")),
        Step(S_("All six parts must come from the same monster."), "draw"),
        Step(S_("Swap the part that does not belong."), "place blue-head"),
    ]
    return Demonstration(Save(match, cast(setup.seats)), steps)


def _stacked(dealt: Sequence[str]) -> Order:
    """Order the deck with `dealt` on top. The head starts are taken from the bottom."""
    rest = list(range(len(DECK)))

    def pull(card: str) -> int:
        return rest.pop(next(at for at, place in enumerate(rest) if DECK[place] == card))

    bottom, top = [pull(card) for card in HEAD_STARTS], [pull(card) for card in dealt]
    return (*bottom, *rest, *reversed(top))
