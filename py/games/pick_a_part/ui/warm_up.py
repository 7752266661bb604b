"""The warm-up before a child's first game."""

from engine.saves import Save
from pictures.scenes import SCENES
from pictures.ui.picture import scene
from pictures.ui.warm_up import WarmUpScreen
from storage import lessons
from ui.screen import Navigator


def before_game(navigator: Navigator, save: Save) -> WarmUpScreen:
    """Make the warm-up from a picture that the child will meet again in the game."""

    async def begin() -> None:
        lessons.note_shown(navigator.ui.store, save.seats, WarmUpScreen.name)
        await navigator.begin(save)

    name = next((name for name in save.pictures if name in SCENES), "pond")
    return WarmUpScreen(navigator, scene(name), begin)
