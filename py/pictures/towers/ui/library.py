"""The library of things, fetched when a screen first needs a tower."""

import asyncio
import json
from functools import lru_cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from engine.i18n import _
from engine.lines import Line
from pictures.acts.script import SIDE
from pictures.towers.art import tower_art
from pictures.towers.stacking import stack
from pictures.towers.things import Thing, Things, read_things
from pictures.towers.tower import PREFIX, Tower, find_tower
from pictures.towers.words import Names, thing_line, tower_words
from pictures.ui.picture import Part, Picture
from ui.page import art
from ui.services import Ui

FOLDER = "vendor/things"


class ThingLibrary:
    """The things and their names. It is empty until `load` has succeeded."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._loading = asyncio.Lock()
        self._art_of = lru_cache(maxsize=12)(self._draw)
        self.things: Things = {}

    async def load(self) -> bool:
        """Fetch what the language in use still needs. If that fails, say so and return False."""
        async with self._loading:
            try:
                if not self.things:
                    await self._load_things()
                if (code := self._ui.languages.code) != "en":
                    await self._ui.languages.load_names(code)
            except (JsException, ValueError):
                problem = _("The towers could not be loaded. Check the connection and try again.")
                self._ui.notices.tell(problem)
                return False
        return True

    def find(self, name: str) -> Tower | None:
        return find_tower(name, self.things)

    def picture(self, tower: Tower) -> Picture:
        parts = (
            Part(f"things/{thing.id}", tuple(side / SIDE for side in place.box))
            for thing, place in zip(tower, stack(tower), strict=True)
        )
        return Picture(tower_words(tower, self._names()), f"scenes/{tower.id}", tuple(parts))

    def title(self, tower: Tower) -> str:
        return tower_words(tower, self._names()).title.text

    def name(self, thing: Thing) -> Line:
        return thing_line(thing, self._names())

    def _names(self) -> Names:
        languages = self._ui.languages
        return {} if languages.code == "en" else languages.thing_names.get(languages.code, {})

    async def _load_things(self) -> None:
        listed, drawn = await asyncio.gather(_fetch("things"), _fetch("art"))
        art.add(await drawn.json())
        self.things = read_things(json.loads(await listed.text()))
        art.compose(PREFIX, lambda name: self._art_of(name.split("/")[1])[name])

    def _draw(self, name: str) -> dict[str, str]:
        tower = self.find(name)
        assert tower
        return tower_art(tower, art.svg)


async def _fetch(name: str) -> Any:
    return await window.fetch(f"{FOLDER}/{name}.json")
