"""Gives each child a sticker as a game ends, and shows it."""

from collections.abc import Sequence

from engine.i18n import _
from engine.saves import Save
from games.pick_a_part.prizes import award, game_id
from pictures.scenes import SCENES
from pictures.stickers import picture_of, stickers_of
from pictures.ui.picture import Picture, image, scene
from pictures.ui.prizes import STICKERS, prizes_of
from ui.page.dom import el, icon
from ui.page.element import Element
from ui.services import Ui


def remember(ui: Ui, save: Save) -> None:
    if save.match.to_move is not None:
        return
    owners = {seat: ui.children.owner_of(save.seats[seat]) for seat in save.people}
    for child in set(owners.values()):
        prizes = prizes_of(ui, child)
        if game_id(save) not in prizes.games:
            award(prizes, save, [seat for seat, owner in owners.items() if owner == child])
            ui.children.slot(STICKERS, child).save(prizes.record())


def note(ui: Ui, save: Save, team: Sequence[int], pictures: Sequence[Picture]) -> Element | None:
    """Draw the stickers that a finished game gave the children in these seats."""
    children = {ui.children.owner_of(save.seats[seat]) for seat in team if seat in save.people}
    in_play = dict(zip(save.pictures, pictures, strict=True))
    given = []
    for child in sorted(children):
        sticker = prizes_of(ui, child).games.get(game_id(save), "")
        name = picture_of(sticker)
        picture = scene(name) if name in SCENES else in_play.get(name)
        if picture and sticker in stickers_of(name):
            given.append(_sticker(picture, stickers_of(name).index(sticker)))
    return el("div.new-stickers", *given) if given else None


def _sticker(picture: Picture, part: int) -> Element:
    label = _("A sticker for your playroom: {name}").format(name=picture.words.names[part].text)
    drawing = image(picture.parts[part].source)
    return el("span.new-sticker", drawing, icon("armchair"), role="img", aria_label=label)
