"""The layers of a face. They are drawn in img/monsters/COLOUR-face.svg."""

CALM = "calm"
MOODS = (CALM, "delighted", "surprised", "giggling", "cross", "sleepy")

_PUPIL_SIZES = {"surprised": 0.6}
_TWO_PUPILS = ("left-pupil", "right-pupil")
_OTHER_PUPILS = {"purple": ("pupil",), "red": ("pupil",), "teal": (*_TWO_PUPILS, "pupil")}
_REACH = 0.2
"""How far a pupil can move from its place, as a fraction of the eye's width."""
_FULL_GLANCE = 1.5
"""A thing that is this many eye widths away turns the eye as far as it will go."""


def bare(head: str) -> str:
    """Return a head's SVG without its pupils and its mouth, which a living monster lays over it."""
    return head.replace('class="expression"', 'display="none"')


def layer(colour: str, name: str) -> str:
    """The drawing of a mood, or of `blink`."""
    return f"monsters/{colour}-face/{name}"


def pupils(colour: str) -> list[str]:
    """The drawing of each pupil. Its box is the eye that it moves in."""
    return [layer(colour, name) for name in _OTHER_PUPILS.get(colour, _TWO_PUPILS)]


def pupil_size(mood: str) -> float:
    return _PUPIL_SIZES.get(mood, 1)


def glance(offset: complex) -> complex:
    """How a pupil moves to look at a thing that lies at `offset`. Both are in eye widths."""
    return _REACH * offset / max(_FULL_GLANCE, abs(offset))
