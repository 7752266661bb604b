"""All that a child can put in the playroom: monsters, stickers and backdrops, newest first."""

from collections.abc import Mapping, Sequence

from monsters.album import Kept
from monsters.ui.figure import Figure
from pictures.stickers import STARTERS, Prizes, picture_of, stickers_of
from pictures.towers import things
from pictures.towers.things import Things
from pictures.towers.tower import find_tower
from pictures.ui.picture import Picture, image, is_photo
from toys.playroom.room import kind_of, monster_key
from toys.playroom.ui.things import LibrarySticker, Resident, Sticker, Thing
from ui.page.element import Element
from ui.services import Ui


class Stock:
    """The things and backdrops that a child has.

    It leaves out whatever comes from an own picture that has been deleted.
    """

    def __init__(
        self,
        monsters: Sequence[Kept],
        prizes: Prizes,
        pictures: Mapping[str, Picture],
        library: Things,
    ) -> None:
        self._library = library
        self._pictures = pictures
        self.monsters = {monster_key(kept.id): kept for kept in monsters}
        known = {sticker for name in pictures for sticker in stickers_of(name)}
        earned = dict.fromkeys(reversed((*STARTERS, *prizes.stickers)))
        self.stickers = [sticker for sticker in earned if sticker in known]
        self.backdrops = [*(name for name in reversed(prizes.backdrops) if name in pictures), ""]

    def has(self, key: str) -> bool:
        return key in self.monsters or key in self.stickers

    def kind(self, key: str) -> str:
        listed = self._in_library(key)
        return f"any-{listed.kind}" if listed else kind_of(key)

    def thing(self, ui: Ui, key: str) -> Thing:
        if key in self.monsters:
            return Resident(ui, key, self.monsters[key])
        if listed := self._in_library(key):
            return LibrarySticker(ui, key, *self._part(key), self.kind(key), listed.shape)
        return Sticker(ui, key, *self._part(key))

    def likeness(self, key: str) -> tuple[Element, str]:
        """A still picture of a thing, and its name."""
        if key in self.monsters:
            kept = self.monsters[key]
            return Figure(kept.monster, paint=kept.paint).element, kept.name
        picture, part = self._part(key)
        return image(picture.parts[part].source), picture.words.names[part].text

    def picture(self, backdrop: str) -> Picture | None:
        """Return a backdrop's picture, or None for the room that every child starts with."""
        return self._pictures.get(backdrop)

    def scenery(self, backdrop: str) -> Element:
        """A scene without its three parts, which leaves room for the child's own."""
        if (picture := self.picture(backdrop)) is None:
            return image("playroom")
        return image(picture.source if is_photo(picture.source) else f"backdrops/{backdrop}")

    def _in_library(self, key: str) -> things.Thing | None:
        tower = find_tower(picture_of(key), self._library)
        return tower[int(kind_of(key))] if tower else None

    def _part(self, sticker: str) -> tuple[Picture, int]:
        name = picture_of(sticker)
        return self._pictures[name], stickers_of(name).index(sticker)
