"""What the guide's hand may lead a child to."""

from games.pick_a_part.memory import parts_left
from games.pick_a_part.state import View


def is_claim_right(view: View) -> bool:
    """Whether the open large card has no parts left. Anyone can tell, since won cards lie open."""
    return view.open_large is not None and not parts_left(view)[view.open_large.card.picture]


def for_a_child(view: View, moves: list[str], clever: str | None) -> str | None:
    """Turn a computer's advice into a move that a child can follow.

    It never puts off a claim or ignores the glow.
    """
    if clever is None:
        return None
    if "collect" in moves and is_claim_right(view):
        return "collect"
    if view.glowing and clever not in [f"small {place}" for place in view.glowing]:
        return f"small {min(view.glowing)}"  # A guess, as the hand must not leave the child alone.
    return clever
