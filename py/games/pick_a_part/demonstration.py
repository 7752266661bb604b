"""How to play: the child puts one picture together, and then the robot misses."""

from engine.demonstration import BEAT_THE_SUN, Demonstration, Step, cast
from engine.lines import S_, Spoken
from engine.match import Match
from engine.saves import Save
from engine.setup import Setup
from games.pick_a_part import GAME
from games.pick_a_part.state import View
from pictures.cards import PARTS

PICTURES = ("bath", "pond", "magic")
LARGE_CARDS = (1, 0, 2)
"""The picture at each place. The child collects picture 0."""
SMALL_CARDS = (4, 0, 7, 3, 8, 1, 2, 5, 6)
"""The part at each place, counted through all the pictures."""
_TAKE_IT = S_("All three parts are found. Take the big card!")


def demonstration(setup: Setup) -> Demonstration:
    """Script the demonstration for a set-up.

    It has the claims, the glow and the sun only if a game with this set-up has them.
    """
    options = {
        **setup.options,
        "pictures": len(PICTURES),
        "help": (max(setup.options["help"]), 0),
        "shuffles": False,
    }
    match = Match(GAME, 2, 0, options, [LARGE_CARDS, SMALL_CARDS])
    steps = [Step(BEAT_THE_SUN)] if options["together"] else []

    def play(move: str, says: Spoken | None = None) -> None:
        steps.append(Step(says, move, is_tapped=len(match.legal_moves()) > 1))
        match.play(move)

    for found in range(PARTS):
        is_first, is_last = found == 0, found == PARTS - 1
        play(f"large {LARGE_CARDS.index(0)}", S_("Tap a big card.") if is_first else None)
        view = match.view(0)
        hint = S_("Try a glowing card.") if view.glowing else S_("Now look for one of its parts.")
        play(f"small {_part_of(0, view)}", hint if is_first else None)
        if not is_last:
            play("turn-back")
    if "collect" in match.legal_moves():
        play("collect", _TAKE_IT)
    play(f"large {LARGE_CARDS.index(1)}")
    play(f"small {_part_of(2, match.view(1))}")
    play("turn-back", S_("After a miss, the cards turn back."))
    match.rewind(0)
    return Demonstration(Save(match, cast(setup.seats), PICTURES), steps)


def harder_rules(setup: Setup) -> dict[str, Demonstration]:
    """Script the claim and the shuffle, for a set-up that has them."""
    rules = {}
    if not setup.options["auto_collect"]:
        opening = S_("Something new! Now you take the big card yourself.")
        rules["claiming"] = _last_part(setup.with_options(shuffles=False), opening)
    if setup.options["shuffles"]:
        opening = S_("Something new! Watch what happens when a picture is finished.")
        closing = Step(S_("The cards are in new places. Look for them again!"))
        rules["shuffles"] = _last_part(setup, opening, closing)
    return rules


def _last_part(setup: Setup, opening: Spoken, *closing: Step) -> Demonstration:
    """Script the end of a picture, of which the child has already found two parts."""
    options = {**setup.options, "pictures": len(PICTURES), "help": (0, 0)}
    match = Match(GAME, 2, 0, options, [LARGE_CARDS, SMALL_CARDS])
    large = f"large {LARGE_CARDS.index(0)}"
    for _found in range(PARTS - 1):
        match.play(large)
        match.play(f"small {_part_of(0, match.view(0))}")
        match.play("turn-back")
    steps = [Step(opening), Step(move=large), Step(move=f"small {_part_of(0, match.view(0))}")]
    if not options["auto_collect"]:
        steps.append(Step(_TAKE_IT, "collect"))
    return Demonstration(Save(match, cast(setup.seats), PICTURES), [*steps, *closing])


def _part_of(picture: int, view: View) -> int:
    """Return the place of one of a picture's parts, preferring one that glows."""
    places = [
        place
        for place, part in enumerate(SMALL_CARDS)
        if part // PARTS == picture and view.small[place]
    ]
    return next((place for place in places if place in view.glowing), places[0])
