"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.computer import LEVELS
from engine.i18n import N_, _
from engine.records import Record, damaged, get, get_text

PERSON = "person"
LONGEST_NAME = 40

ANIMALS = {
    "panda": N_("Panda"),
    "tiger": N_("Tiger"),
    "koala": N_("Koala"),
    "unicorn": N_("Unicorn"),
    "cow": N_("Cow"),
    "bear": N_("Bear"),
    "hamster": N_("Hamster"),
    "raccoon": N_("Raccoon"),
    "frog": N_("Frog"),
    "ladybird": N_("Ladybird"),
    "butterfly": N_("Butterfly"),
    "chick": N_("Chick"),
    "octopus": N_("Octopus"),
    "penguin": N_("Penguin"),
    "dinosaur": N_("Dinosaur"),
    "bee": N_("Bee"),
    "dolphin": N_("Dolphin"),
    "lion": N_("Lion"),
    "rabbit": N_("Rabbit"),
    "flamingo": N_("Flamingo"),
    "turtle": N_("Turtle"),
    "fish": N_("Fish"),
    "zebra": N_("Zebra"),
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "parrot": N_("Parrot"),
    "puppy": N_("Puppy"),
    "giraffe": N_("Giraffe"),
    "sheep": N_("Sheep"),
    "crab": N_("Crab"),
    "snail": N_("Snail"),
    "elephant": N_("Elephant"),
    "duck": N_("Duck"),
    "cat": N_("Cat"),
    "peacock": N_("Peacock"),
    "caterpillar": N_("Caterpillar"),
    "hedgehog": N_("Hedgehog"),
    "jellyfish": N_("Jellyfish"),
    "kangaroo": N_("Kangaroo"),
    "rooster": N_("Rooster"),
    "bat": N_("Bat"),
    "horse": N_("Horse"),
    "crocodile": N_("Crocodile"),
    "piglet": N_("Piglet"),
}
"""A face each for forty children and four guests. Those easiest to tell apart come first."""

# Translators: the names of four robots. Keep them short and easy to say.
ROBOTS = {"pip": N_("Pip"), "bolt": N_("Bolt"), "dot": N_("Dot"), "zap": N_("Zap")}
COLOURS = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "yellow": N_("Yellow"),
    "green": N_("Green"),
    "purple": N_("Purple"),
    "pink": N_("Pink"),
}
# Translators: how old a player is. "Little" is about four, and "Big" about seven.
AGES = {"little": N_("Little"), "big": N_("Big"), "grown-up": N_("Grown-up")}
"""The ages of people, youngest first."""
LITTLE, BIG, GROWN_UP = AGES


@dataclass(frozen=True)
class Seat:
    """One player at the table: a person or a computer, with a face, a colour and a name."""

    player: str
    """`PERSON` or a computer's level."""
    avatar: str
    colour: str
    name: str = ""
    child: str = ""
    """The id of the child who sits here. It is empty for a guest and for a computer."""
    age: str = LITTLE
    """One of `AGES`, which sets a person's help."""

    @property
    def is_person(self) -> bool:
        return self.player == PERSON

    @property
    def called(self) -> str:
        return self.name or _((ANIMALS | ROBOTS)[self.avatar])

    def record(self) -> Record:
        record = dict(vars(self))  # Every move saves every seat, and `asdict` is slow.
        if self.age == LITTLE:
            del record["age"]
        if self.child:  # A child's name is stored once, so that it goes when the child does.
            return record | {"name": ""}
        del record["child"]
        return record


def avatars_for(player: str) -> dict[str, str]:
    return ANIMALS if player == PERSON else ROBOTS


def new_seat(player: str, others: Sequence[Seat]) -> Seat:
    """Make a seat that looks unlike the others."""
    return Seat(
        player,
        avatar=next(a for a in avatars_for(player) if all(seat.avatar != a for seat in others)),
        colour=next(c for c in COLOURS if all(seat.colour != c for seat in others)),
    )


def seats_for(players: Sequence[str]) -> tuple[Seat, ...]:
    seats: list[Seat] = []
    for player in players:
        seats.append(new_seat(player, seats))
    return tuple(seats)


def ages_of(seats: Sequence[Seat]) -> list[str]:
    """Return the age of each person at a table, youngest first."""
    return sorted((seat.age for seat in seats if seat.is_person), key=list(AGES).index)


def place_by_age(seat: Seat) -> int:
    """Return a key that sorts the youngest first, and computers last."""
    return list(AGES).index(seat.age) if seat.is_person else len(AGES)


def help_by_age(seats: Sequence[Seat]) -> tuple[int, ...]:
    """Return each seat's help at a table of mixed ages. People of one age get none."""
    is_mixed = len(set(ages_of(seats))) > 1
    levels = {LITTLE: 2, BIG: 1, GROWN_UP: 0}
    return tuple(levels[seat.age] if is_mixed and seat.is_person else 0 for seat in seats)


def read_seat(record: Record) -> Seat:
    player = get(record, "player", str, (PERSON, *LEVELS))
    name = get_text(record, "name", LONGEST_NAME)
    if any("\ud800" <= letter <= "\udfff" for letter in name):
        raise damaged("name")
    return Seat(
        player,
        avatar=get(record, "avatar", str, avatars_for(player)),
        colour=get(record, "colour", str, COLOURS),
        name=name,
        child=get_text(record, "child", 20) if "child" in record else "",
        age=get(record, "age", str, AGES) if "age" in record else LITTLE,
    )
