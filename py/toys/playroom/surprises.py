"""What two things do when they meet. The first surprise that fits a pair is the one they do."""

from collections.abc import Collection
from typing import NamedTuple

from toys.playroom.room import MONSTER, Room, kind_of
from toys.playroom.shapes import FACES, FLAT, SEATS

EATEN = "eaten"
ANYONE = tuple(FACES)
FOOD = ("apple", "cake", "pumpkin")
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
    Surprise(["sunglasses"], ANYONE, "eyes", "nod", "zip", "notes", times=2),
    Surprise(["scarf"], ANYONE, "neck", "wiggle", "purr", "hearts"),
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


def surprise_for(guest: str, host: str) -> Surprise | None:
    guest, host = kind_of(guest), kind_of(host)
    return next((each for each in SURPRISES if guest in each.guests and host in each.hosts), None)


def meeting_of(brought: str, other: str) -> Meeting:
    """Find the surprise for two things.

    It makes no difference which was brought to which, unless each could be the other's guest.
    """
    for surprise in SURPRISES:
        for guest, host in ((brought, other), (other, brought)):
            if kind_of(guest) in surprise.guests and kind_of(host) in surprise.hosts:
                return Meeting(guest, host, surprise)
    both_alive = kind_of(brought) in ANYONE and kind_of(other) in ANYONE
    return Meeting(brought, other, GREETING if both_alive else BUMP)


def place_of(room: Room, guest: str) -> str:
    """Return where a thing is on its host, or "" if it stands on the floor."""
    host = room.things[guest].on
    surprise = surprise_for(guest, host) if host else None
    return surprise.place if surprise and surprise.place != EATEN else ""


def meet(room: Room, brought: str, other: str) -> Meeting:
    """Make two things in the room meet, and change the room to match."""
    meeting = guest, host, surprise = meeting_of(brought, other)
    if surprise.place == EATEN:
        room.put_away(guest)
    elif surprise.place:
        for earlier in room.guests_of(host):
            if earlier != guest and place_of(room, earlier) == surprise.place:
                room.set_down(earlier)
        room.join(guest, host)
    elif kind_of(other) not in FLAT:
        room.stand_beside(brought, other)
    return meeting
