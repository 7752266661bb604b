"""Where a card can be dragged to make each move."""

from collections.abc import Sequence

from games.make_a_monster.cards import SCIENTIST
from games.make_a_monster.plays import is_discard
from games.make_a_monster.ui.panel import Panel
from games.make_a_monster.ui.tray import Tray
from monsters.parts import PARTS
from ui.input.carried import Target, no_target

DISCARD_REACH = 24
"""The discard pile catches only what is let go right beside it, so a good card is hard to lose."""


def targets_for(uses: list[str], seat: int, panels: Sequence[Panel], tray: Tray) -> list[Target]:
    """Return the targets for the uses of one card. Their keys are the moves."""

    def on_monster(move: str, owner: int, slot: str) -> Target:
        creature = panels[owner].creature
        return Target(move, creature.part(slot), zone=creature.element)

    def target(move: str) -> Target:
        match move.split():
            case ["place", card]:
                return on_monster(move, seat, PARTS[card][1])
            case ["wild", slot]:
                return on_monster(move, seat, slot)
            case ["take" | "give", slot, _preposition, other]:
                return on_monster(move, int(other), slot)
            case ["scientist"]:
                return Target(move, panels[seat].creature.element)
        return Target(move, tray.discards, reach=DISCARD_REACH)

    targets = [target(move) for move in uses]
    if SCIENTIST in uses and not any(map(is_discard, uses)):
        # That is how it is played with real cards.
        targets.append(Target(SCIENTIST, tray.discards))
    of_use = [each.zone or each.spot for each in targets]
    monsters = (panel.creature.element for panel in panels)
    return targets + [no_target(monster) for monster in monsters if monster not in of_use]
