"""A monster in a link, such as `#monster=pink,green`. It holds its parts and paint only."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.i18n import _
from engine.links import one_of
from engine.options import BadSetup
from monsters.album import Parts, monster_of
from monsters.paint import is_paint, with_letters
from monsters.parts import ALL_COLOURS, SLOTS, WILD, Monster

KEY = "monster"
NO_PARTS = "none"


@dataclass
class Draft:
    """A monster that is whole or half built, in the workshop or on a postcard."""

    colours: dict[str, str] = field(default_factory=dict)
    """The colour of the part in each filled slot."""
    paint: str = ""
    kept_as: str = ""
    """Its id in the gallery, for as long as it is the monster that was kept."""

    @classmethod
    def of(cls, parts: Parts, paint: str = "") -> "Draft":
        return cls({slot: each for slot, each in zip(SLOTS, parts, strict=True) if each}, paint)

    @property
    def parts(self) -> Parts:
        """The colour in each slot. A missing part is an empty string."""
        return tuple(self.colours.get(slot, "") for slot in SLOTS)

    @property
    def monster(self) -> Monster:
        return monster_of(self.parts)

    @property
    def missing(self) -> list[str]:
        return [slot for slot in SLOTS if slot not in self.colours]

    def put(self, slot: str, colour: str) -> None:
        """Put a part in a slot, in its own colours."""
        self.colours[slot], self.kept_as = colour, ""
        self.paint = with_letters(self.paint, slot, "")

    def clear(self) -> None:
        self.colours.clear()
        self.paint = self.kept_as = ""


def link_to(draft: Draft) -> str:
    """Return a monster's link, from `#` on. A messenger would drop commas from its end."""
    link = f"#{KEY}={','.join(draft.parts).rstrip(',') or NO_PARTS}"
    return f"{link}&paint={draft.paint.rstrip(',')}" if draft.paint.strip(",") else link


def read_postcard(link: Mapping[str, str]) -> Draft:
    """Read the monster in a link.

    Keys that this release does not know are ignored. Raises `BadSetup`.
    """
    parts = _for_each_slot("" if link[KEY] == NO_PARTS else link[KEY])
    if len(parts) != len(SLOTS):
        # Translators: “monster” is a key in a link, and stays as it is.
        problem = _("“monster” needs six entries with commas between them, and this has {count}.")
        raise BadSetup(problem.format(count=len(parts)))
    for part in filter(None, parts):
        one_of(KEY, part, (*ALL_COLOURS, WILD))
    paint = ",".join(_for_each_slot(link["paint"])) if link.get("paint") else ""
    if not is_paint(paint):
        raise BadSetup(_("Its “{name}” entry is missing or damaged.").format(name="paint"))
    return Draft.of(parts, paint)


def _for_each_slot(text: str) -> tuple[str, ...]:
    """Split a list with commas, in which empty entries at the end may have been left out."""
    entries = [entry.strip() for entry in text.split(",")]
    return (*entries, *[""] * (len(SLOTS) - len(entries)))
