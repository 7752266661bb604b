"""The moves that scenes, monsters and robots share, as data that needs no browser.

A lively move winds up the other way first, stretches while it is fast, and squashes as it lands.
"""

from ui.motion.poses import QUICKENING, SLOWING, SMOOTH, STEADY, Key, Move, key

FEET, MIDDLE, TOP = 0.5 + 1j, 0.5 + 0.5j, 0.5 + 0j


def _swings(what: str, *amounts: float) -> tuple[Key, ...]:
    """Return keys that swing through these amounts at an even beat, and back to rest."""
    beat = 1 / (len(amounts) + 0.5)
    swings = (key((n + 0.5) * beat, SMOOTH, **{what: each}) for n, each in enumerate(amounts))
    return (*swings, key(1))


def _jump(seconds: float, height: float, turn: float = 0) -> Move:
    keys = (
        key(0.2, wide=1.14, tall=0.8),
        key(0.28, QUICKENING, y=-0.35 * height, wide=0.88, tall=1.18),
        key(0.5, SLOWING, y=-height, turn=turn),
        key(0.74, QUICKENING, wide=0.92, tall=1.1),
        key(0.83, SLOWING, wide=1.16, tall=0.82),
        key(1),
    )
    return Move(seconds, FEET, keys, travel=key(0.74, STEADY), wind_up=0.22)


def _squashes(*amounts: float) -> tuple[Key, ...]:
    """Return keys that squash and stretch a thing, so that it seems to keep its bulk."""
    return tuple(
        swing._replace(pose=swing.pose._replace(wide=1 + (1 - swing.pose.tall) * 0.8))
        for swing in _swings("tall", *amounts)
    )


MOVES = {
    # Off the ground
    "hop": _jump(0.6, 0.25),
    "leap": _jump(0.95, 0.7, turn=-6),
    "toss": Move(
        0.7,
        MIDDLE,
        (key(0.5, SLOWING, y=-0.6), key(1, QUICKENING)),
        travel=key(1, STEADY),
    ),
    "flip": Move(
        0.95,
        MIDDLE,
        (
            key(0.18, y=0.1, wide=1.14, tall=0.8),
            key(0.5, SLOWING, y=-0.5, turn=190),
            key(0.78, QUICKENING, turn=360),
            key(0.87, SLOWING, y=0.08, turn=360, wide=1.14, tall=0.84),
            key(1, turn=360),
        ),
        travel=key(0.78, STEADY),
        wind_up=0.18,
    ),
    "float": Move(1.4, MIDDLE, (key(0.35, y=-0.14, turn=-5), key(0.65, y=-0.1, turn=5), key(1))),
    "trot": Move(
        0.5,
        FEET,
        (
            key(0.25, SLOWING, y=-0.07, turn=-5),
            key(0.5, QUICKENING),
            key(0.75, SLOWING, y=-0.07, turn=5),
            key(1, QUICKENING),
        ),
        travel=key(1, STEADY),
    ),
    "stomp": Move(
        0.55,
        FEET,
        (
            key(0.45, y=-0.16, turn=-10),
            key(0.6, QUICKENING),
            key(0.72, SLOWING, wide=1.12, tall=0.86),
            key(1),
        ),
    ),
    # Changes of shape
    "squash": Move(0.5, FEET, _squashes(0.76, 1.08)),
    "stretch": Move(
        1.0,
        FEET,
        (
            key(0.15, wide=1.06, tall=0.92),
            key(0.45, wide=0.9, tall=1.22, turn=-3),
            key(0.7, wide=0.9, tall=1.25, turn=3),
            key(0.86, wide=1.06, tall=0.93),
            key(1),
        ),
    ),
    "wobble": Move(0.8, FEET, _squashes(0.82, 1.16, 0.89, 1.07, 0.97)),
    "swell": Move(
        0.7,
        MIDDLE,
        (
            key(0.15, wide=0.93, tall=0.93),
            key(0.45, SLOWING, wide=1.25, tall=1.25),
            key(0.8, wide=0.96, tall=0.96),
            key(1),
        ),
    ),
    "sneeze": Move(
        1.3,
        FEET,
        (
            key(0.2, turn=-5, tall=1.06),
            key(0.3, turn=-2, tall=1.02),
            key(0.6, turn=-11, wide=0.94, tall=1.16),
            key(0.68, QUICKENING, turn=12, wide=1.16, tall=0.8),
            key(0.85, turn=-3),
            key(1),
        ),
    ),
    "flap": Move(0.6, MIDDLE, _swings("wide", 0.45, 1.05, 0.45, 1.05, 0.45)),
    # Turns
    "spin": Move(0.8, MIDDLE, (key(0.18, turn=-20), key(0.85, turn=372), key(1, turn=360))),
    "twirl": Move(0.7, FEET, (key(0.5, y=-0.08, wide=-1), key(1))),
    "sway": Move(1.2, FEET, _swings("turn", -10, 9, -5)),
    "swing": Move(1.3, TOP, _swings("turn", 24, -20, 12, -5)),
    "wave": Move(0.9, FEET, _swings("turn", -26, 10, -26, 10, -18)),
    "wiggle": Move(0.6, FEET, _swings("turn", -7, 7, -6, 5, -3)),
    "nod": Move(
        0.7, FEET, (key(0.25, y=0.05, turn=7), key(0.5), key(0.75, y=0.05, turn=7), key(1))
    ),
    "kick": Move(
        0.6, TOP, (key(0.3, turn=-18), key(0.48, SLOWING, turn=55), key(0.82, turn=-6), key(1))
    ),
    # To and fro
    "shake": Move(0.6, MIDDLE, _swings("x", -0.04, 0.05, -0.05, 0.05, -0.04, 0.03, -0.02)),
    "roll": Move(
        1.2,
        MIDDLE,
        (
            key(0.15, x=-0.06, turn=-12),
            key(0.5, x=0.3, turn=60),
            key(0.85, x=-0.04, turn=-8),
            key(1),
        ),
    ),
    "dash": Move(
        0.7,
        FEET,
        (
            key(0.3, x=-0.08, turn=-5, wide=0.92),
            key(0.48, SLOWING, x=0.28, turn=3, wide=1.12),
            key(1),
        ),
    ),
    "duck": Move(
        1.0,
        FEET,
        (
            key(0.12, y=-0.04, tall=1.05),
            key(0.3, y=0.1, wide=0.95, tall=0.68),
            key(0.6, y=0.1, wide=0.95, tall=0.68),
            key(0.76, SLOWING, y=-0.1, wide=0.94, tall=1.12),
            key(1),
        ),
    ),
    "peek": Move(
        1.2,
        FEET,
        (
            key(0.2, x=-0.05, turn=-13),
            key(0.4, x=-0.05, turn=-13),
            key(0.62, x=0.05, turn=13),
            key(0.82, x=0.05, turn=13),
            key(1),
        ),
    ),
    # These only take a thing somewhere, in an act.
    "glide": Move(0.5, MIDDLE, (key(1),)),
    "drop": Move(0.4, MIDDLE, (key(1),), travel=key(1, QUICKENING)),
    "shoot": Move(0.4, MIDDLE, (key(1),), travel=key(1, SLOWING)),
}
