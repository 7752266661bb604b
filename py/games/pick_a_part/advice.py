"""What the guide's hand may lead a child to."""

from games.pick_a_part.memory import parts_left
from games.pick_a_part.state import View


def is_claim_right(view: View) -> bool:
    """Anyone can tell, since won cards lie open."""
    return view.open_large is not None and not parts_left(view)[view.open_large.card.picture]


def for_a_child(view: View, moves: list[str], clever: str | None) -> str | None:
    """A computer's advice without its puzzles: putting off a claim, or ignoring the glow."""
    if clever is None:
        return None
    if "collect" in moves and is_claim_right(view):
        return "collect"
    if view.glowing and clever not in [f"small {place}" for place in view.glowing]:
        return f"small {min(view.glowing)}"  # A guess, as the hand must not leave the child alone.
    return clever
