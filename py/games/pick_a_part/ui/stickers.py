"""Shows the sticker that each child was given as a game ended. A tap carries it to the playroom."""

from collections.abc import Sequence

from engine.i18n import _
from engine.saves import Save
from pictures.scenes import SCENES
from pictures.stickers import Prizes, picture_of, stickers_of
from pictures.ui.picture import Picture, image, scene
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.screen import Screen


def note(
    screen: Screen, save: Save, team: Sequence[int], pictures: Sequence[Picture]
) -> Element | None:
    """Draw the stickers that a finished game gave the children in these seats."""
    in_play = dict(zip(save.pictures, pictures, strict=True))
    given = []
    for child in (child for seat, child in save.children.items() if seat in team):
        sticker = screen.ui.store.get(Prizes, child).games.get(save.id, "")
        name = picture_of(sticker)
        picture = scene(name) if name in SCENES else in_play.get(name)
        if picture and sticker in stickers_of(name):
            given.append(_sticker(screen, child, sticker, picture))
    return el("div.new-stickers", *given) if given else None


def _sticker(screen: Screen, child: str, sticker: str, picture: Picture) -> Element:
    part, guard = stickers_of(picture_of(sticker)).index(sticker), screen.navigator.guard
    label = _("A sticker for your playroom: {name}").format(name=picture.words.names[part].text)
    drawing = image(picture.parts[part].source)
    if guard.is_bedtime or not guard.shows("playroom"):
        return el("span.new-sticker", drawing, role="img", aria_label=label)

    async def carry() -> None:
        await screen.navigator.open_toy("playroom", child=child, carried=[sticker])

    return screen.ui.widgets.button(
        "new-sticker", carry, drawing, icon("armchair"), aria_label=label
    )
