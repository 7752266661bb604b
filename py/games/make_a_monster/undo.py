"""How far back Undo may go without giving a secret away."""

from collections.abc import Sequence
from dataclasses import asdict

from engine.match import Match
from games.make_a_monster.events import Drew
from games.make_a_monster.state import View


def undo_point(match: Match[View], people: Sequence[int]) -> int | None:
    """Return how many moves Undo would keep, or None if it may take nothing back.

    A card that was drawn in secret would go back on top of the pile, where it is then known.
    """
    kept = match.last_decision(people)
    if kept is None or match.options.open_hands:
        return kept
    replay = Match(match.game, match.players, match.seed, asdict(match.options), match.shuffles)
    for move in match.moves[:kept]:
        replay.play(move)
    undone = match.events(0)[len(replay.events(0)) :]
    return None if any(isinstance(event, Drew) for event in undone) else kept
