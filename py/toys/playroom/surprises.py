"""What two things do when they meet. The first surprise that fits a pair is the one they do.

A thing of the library counts by its kind there, as `any-food` or `any-vehicle`.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from toys.playroom.room import MONSTER, Room, kind_of
from toys.playroom.shapes import FACES, FLAT, SEATS

EATEN = "eaten"
ANYONE = (*FACES, "any-animal", "any-person")
FOOD = ("apple", "cake", "pumpkin", "any-food")
_ANY_SMALL = ("any-clothes", "any-household", "any-plant", "any-tool", "any-toy")
Kinds = Callable[[str], str]
"""Gives the kind of the thing that has a key."""
_SMALL = ("bee", "bird", "butterfly", "owl", "snail")


class Surprise(NamedTuple):
    """What happens when one kind of thing, the guest, meets another, the host."""

    guests: Collection[str]
    hosts: Collection[str]
    place: str
    """Where the guest stays: a place of `shapes.fit`, `EATEN`, or empty if it stays apart."""
    move: str
    """The host makes it, with all that it carries."""
    sound: str
    puff: str = ""
    mood: str = "delighted"
    """The mood of any monster that takes part."""
    guest_move: str = ""
    size: float = 1
    times: int = 1


SURPRISES = (
    # Eating
    Surprise(["apple"], [MONSTER, "caterpillar", "horse", "pig"], EATEN, "nod", "crunch", "crumbs"),
    Surprise(["cake"], ANYONE, EATEN, "swell", "crunch", "hearts", size=2),
    Surprise(["pumpkin"], [MONSTER, "elephant"], EATEN, "wobble", "croak", "crumbs", "surprised"),
    Surprise(["star"], [MONSTER], EATEN, "flip", "sparkle", "stars", "surprised"),
    # Animals that have a trick of their own
    Surprise(["rabbit"], ["hat"], "seat", "wiggle", "magic", "stars", guest_move="leap"),
    Surprise(["ball"], ["seal"], "head", "squash", "bark", guest_move="spin", times=2),
    Surprise(["bee", "butterfly"], ["flower"], "seat", "sway", "buzz", "hearts"),
    Surprise(["mouse"], ["elephant"], "", "leap", "trumpet", "dust", guest_move="wiggle"),
    Surprise(["mouse"], ["cat"], "", "dash", "meow", "dust", guest_move="leap"),
    Surprise(["lion"], [MONSTER], "", "shake", "roar", "", "surprised", "swell", size=2, times=2),
    # Dressing up
    Surprise(["crown"], ANYONE, "head", "stretch", "trumpet", "stars"),
    Surprise(["hat"], ANYONE, "head", "twirl", "magic", "stars", guest_move="hop"),
    Surprise(["sunglasses"], FACES, "eyes", "nod", "zip", "notes", times=2),
    Surprise(["scarf"], FACES, "neck", "wiggle", "purr", "hearts"),
    Surprise(["boot", "pumpkin"], ANYONE, "head", "peek", "boing", "stars", "giggling"),
    Surprise(["duck", *_SMALL], [MONSTER], "head", "peek", "squeak", "hearts", "giggling"),
    # Things to hold
    Surprise(["balloon"], ANYONE, "hand", "float", "slide", mood="surprised", size=4),
    Surprise(["umbrella"], ANYONE, "hand", "twirl", "splash", "drops", times=2),
    Surprise(["flag"], ANYONE, "hand", "trot", "trumpet", "confetti", times=3),
    Surprise(["flower"], ANYONE, "hand", "sneeze", "sneeze", "confetti", "surprised"),
    Surprise(["book"], ANYONE, "hand", "nod", "flip", "stars", guest_move="flap", times=2),
    Surprise(["teddy"], [MONSTER], "hand", "sway", "purr", "hearts"),
    # Rides
    Surprise(ANYONE, ["skateboard"], "seat", "dash", "roll", "dust", guest_move="flip", size=3),
    Surprise(ANYONE, ["car"], "seat", "dash", "honk", "dust", size=2.5, times=2),
    Surprise(ANYONE, ["sled"], "seat", "dash", "jingle", "snow", size=3),
    Surprise(ANYONE, ["wheelbarrow"], "seat", "trot", "creak", "dust", "giggling", times=3),
    Surprise(ANYONE, ["boat"], "seat", "sway", "splash", "drops", times=2),
    Surprise(ANYONE, ["rug"], "seat", "float", "magic", "stars", "surprised", size=4),
    Surprise([MONSTER, "monkey", "teddy"], ["horse"], "seat", "trot", "neigh", "dust", times=4),
    Surprise([MONSTER, "present", *_SMALL], ["turtle"], "seat", "trot", "tick", size=0.5, times=3),
    # Places to be
    Surprise(ANYONE, ["bed", "basket"], "seat", "squash", "snore", "snores", "sleepy", size=0.2),
    Surprise(ANYONE, ["moon"], "seat", "sway", "lullaby", "snores", "sleepy"),
    Surprise(ANYONE, ["bathtub"], "seat", "wobble", "splash", "bubbles", "giggling", "duck"),
    Surprise(ANYONE, ["pond"], "seat", "squash", "splash", "drops", guest_move="flip", size=0.3),
    Surprise(ANYONE, ["drum"], "seat", "wobble", "drum", "notes", guest_move="hop", times=2),
    Surprise(ANYONE, ["mushroom"], "seat", "wobble", "spring", guest_move="leap"),
    Surprise(ANYONE, ["rainbow"], "seat", "squash", "sparkle", "stars", guest_move="flip"),
    Surprise(ANYONE, ["chest"], "seat", "hop", "jingle", "coins", guest_move="duck"),
    # The library's things
    Surprise(["any-food"], ANYONE, EATEN, "nod", "crunch", "crumbs", times=2),
    Surprise(["any-hat"], ANYONE, "head", "twirl", "magic", "stars", guest_move="hop"),
    Surprise(["any-instrument"], ANYONE, "hand", "trot", "trumpet", "notes", times=3),
    Surprise(_ANY_SMALL, ANYONE, "hand", "wiggle", "pop", "hearts", guest_move="spin"),
    Surprise(ANYONE, ["any-vehicle"], "seat", "dash", "honk", "dust", size=2.5, times=2),
    Surprise(ANYONE, ["any-furniture"], "seat", "squash", "spring", guest_move="leap"),
    Surprise(ANYONE, ["any-building", "any-nature"], "seat", "wobble", "sparkle", "stars"),
    Surprise(FOOD, ["any-vehicle", "any-furniture"], "seat", "squash", "pop"),
    # Things together
    Surprise(["key"], ["chest"], "", "hop", "jingle", "coins", guest_move="spin", times=2),
    Surprise(["watering-can"], ["flower", "mushroom"], "", "swell", "splash", "drops", size=3),
    Surprise(ANYONE, ["present"], "", "wobble", "pop", "confetti", "surprised", "hop"),
    Surprise(ANYONE, ["ball"], "", "leap", "boing", guest_move="kick", size=2),
    Surprise([MONSTER], [MONSTER], "", "twirl", "giggle", "hearts", guest_move="twirl", times=2),
    Surprise(["flower"], ["watering-can", "bucket", "boot"], "seat", "wiggle", "sparkle", "hearts"),
    Surprise(["flag"], ["sandcastle", "boat", "island"], "seat", "squash", "trumpet", "confetti"),
    Surprise(["palm-tree"], ["island"], "seat", "wobble", "splash", guest_move="sway", size=0.4),
    Surprise(["lily-pad", "boat"], ["pond"], "seat", "squash", "splash", "drops", size=0.3),
    Surprise(["nest"], ["branch"], "seat", "nod", "chirp", "notes"),
    Surprise(["plate", "bowl", "present"], ["table"], "seat", "squash", "jingle", size=0.4),
    Surprise(FOOD, ["plate", "bowl", "table", "basket", "wheelbarrow"], "seat", "squash", "pop"),
    Surprise(ANYONE, SEATS.keys() - {*ANYONE, "flower"}, "seat", "squash", "boing", "", size=0.5),
)
GREETING = Surprise((), (), "", "wiggle", "giggle", "hearts", guest_move="hop")
BUMP = Surprise((), (), "", "wobble", "boing", "stars", "surprised", "hop", size=0.6)


class Meeting(NamedTuple):
    """Two things that have met, and their surprise."""

    guest: str
    host: str
    surprise: Surprise


def surprise_for(guest: str, host: str, kinds: Kinds = kind_of) -> Surprise | None:
    guest, host = kinds(guest), kinds(host)
    return next((each for each in SURPRISES if guest in each.guests and host in each.hosts), None)


def meeting_of(brought: str, other: str, kinds: Kinds = kind_of) -> Meeting:
    """Find the surprise for two things.

    It makes no difference which was brought to which, unless each could be the other's guest.
    """
    for surprise in SURPRISES:
        for guest, host in ((brought, other), (other, brought)):
            if kinds(guest) in surprise.guests and kinds(host) in surprise.hosts:
                return Meeting(guest, host, surprise)
    both_alive = kinds(brought) in ANYONE and kinds(other) in ANYONE
    return Meeting(brought, other, GREETING if both_alive else BUMP)


def place_of(room: Room, guest: str, kinds: Kinds = kind_of) -> str:
    """Return where a thing is on its host, or "" if it stands on the floor."""
    host = room.things[guest].on
    surprise = surprise_for(guest, host, kinds) if host else None
    return surprise.place if surprise and surprise.place != EATEN else ""


def meet(room: Room, brought: str, other: str, kinds: Kinds = kind_of) -> Meeting:
    """Make two things in the room meet, and change the room to match."""
    meeting = guest, host, surprise = meeting_of(brought, other, kinds)
    if surprise.place == EATEN:
        room.put_away(guest)
    elif surprise.place:
        for earlier in room.guests_of(host):
            if earlier != guest and place_of(room, earlier, kinds) == surprise.place:
                room.set_down(earlier)
        room.join(guest, host)
    elif kind_of(other) not in FLAT:
        room.stand_beside(brought, other)
    return meeting
