"""What a game, a toy or a tool adds to the screens that they all share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from engine.saves import Save
from ui.page.element import Element
from ui.screen import Opener, Screen
from ui.services import Ui

LinkReader = Callable[[Mapping[str, str]], Opener]
"""Takes a link's keys and values, and raises `BadSetup` if they make no sense."""


class Shortcut(NamedTuple):
    """A button that opens a screen of the game's own."""

    icon: str
    label: str
    opener: Opener
    name: str = ""
    """A toy's name, which is also that of its screen and of its place in index.html."""
    picture: Callable[[Ui, str], Element] | None = None
    """Draws something of a child's on a toy's button, over the picture that index.html gives it."""
    inside: str = ""
    """The toy that leads to this one. This takes its button only while the lock hides that toy."""
    has_own_rules: bool = False
    """Whether it starts games under options of its own. The lock fixes those, and so hides it."""


class Feature:
    """The base of a game's kit, a toy or a tool. It adds nothing until it overrides a method."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui

    def toys(self) -> list[Shortcut]:
        """Return its buttons for the home screen."""
        return []

    def grown_up_tools(self) -> list[Shortcut]:
        return []

    def child_settings(self, child: str) -> list[Shortcut]:
        """Return its buttons for the page on which a grown-up looks after one child."""
        return []

    def links(self) -> Mapping[str, LinkReader]:
        """Return the links that open its own screens, each by the key that marks it."""
        return {}

    def game_ended(self, save: Save) -> None:
        """Keep what a finished game has earned. It may be told of one game more than once."""

    def sequel(self, screen: Screen, save: Save) -> list[Element]:
        """Return the buttons that take the place of the usual ones under a game's result."""
        return []

    async def photo_screen(self, file: Any) -> Opener | None:
        """Return the screen for a photo that is dropped or pasted. Raises `Unreadable`."""
        return None


def key_of(link: Mapping[str, str], features: Iterable[Feature]) -> str:
    """Return the key that says what a link opens, or an empty string if it is none of ours."""
    keys = ("print", "game", *(key for feature in features for key in feature.links()))
    return next((key for key in keys if key in link), "")
