"""The stars of the picture book: one for each part that a child has touched. They are kept."""

from storage.browser.preferences import Preferences

PARTS = range(3)


class Stars:
    """Reads and adds to the present child's stars."""

    def __init__(self, preferences: Preferences, picture: str) -> None:
        self._preferences = preferences
        self._names = [f"{picture}/{part}" for part in PARTS]

    def has(self, part: int) -> bool:
        return self._names[part] in self._preferences.current.stars

    def has_all(self) -> bool:
        return all(map(self.has, PARTS))

    def add(self, part: int) -> None:
        stars = self._preferences.refresh().stars
        if not self.has(part):
            self._preferences.change(stars=(*stars, self._names[part]))
