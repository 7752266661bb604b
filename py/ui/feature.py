"""What a game, a toy or a tool adds to the screens that they all share."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from family.children.ui.children import Belonging
from ui.page.element import Element
from ui.screen import Opener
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
    picture: Callable[[Ui], Element] | None = None
    """What a toy's button on the home screen shows, over any picture that index.html gives it."""


class Feature:
    """A feature lasts as long as the page, and adds nothing until it overrides a method."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui

    def toys(self) -> list[Shortcut]:
        """These go on the home screen."""
        return []

    def grown_up_tools(self) -> list[Shortcut]:
        return []

    def grown_up_settings(self) -> list[Shortcut]:
        """These go beside the grown-ups' settings for playing."""
        return []

    def belongings(self) -> list[Belonging[Any]]:
        """The records that it keeps for each child, which are backed up and deleted with them."""
        return []

    def links(self) -> Mapping[str, LinkReader]:
        """The links that open its own screens, each by the key that marks it."""
        return {}

    async def photo_screen(self, file: Any) -> Opener | None:
        """Where a photo goes that is dropped on the page, or pasted. Raises `Unreadable`."""
        return None
