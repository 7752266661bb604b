"""Draws a tower under the same names and in the same form as the build draws a scene."""

import json
from collections.abc import Callable, Iterable, Mapping

from pictures.acts.script import SIDE
from pictures.towers.acts import written_acts
from pictures.towers.stacking import GROUND, Placed, stack
from pictures.towers.tower import PART_NAMES, Tower

Drawings = Callable[[str], str]
"""Gives the SVG of the library's `things/ID` and `things/backdrops/ID`."""
_CARD = (0, 0, SIDE, SIDE)
_SHADOW_HEIGHT = 22


def tower_art(tower: Tower, drawings: Drawings) -> dict[str, str]:
    """Return a tower's drawings and script by name.

    The names are `scenes/ID`, `acts/ID` and `acts/ID/LAYER`.
    """
    places = stack(tower)
    scene, acts = f"scenes/{tower.id}", f"acts/{tower.id}"
    backdrop = drawings(f"things/backdrops/{tower.base.backdrop}")
    shadow, shadow_box = _shadow(places[-1])
    parts = [
        (_at(drawings(f"things/{thing.id}"), place.box), place.box, name)
        for name, thing, place in zip(PART_NAMES, tower, places, strict=True)
    ]
    back_to_front: list[tuple[str, tuple[float, ...], Mapping[str, object]]] = [
        (_at(backdrop, _CARD), _CARD, {}),
        (shadow, shadow_box, {"part": PART_NAMES[-1], "is_shadow": True}),
        *((markup, box, {"part": name}) for markup, box, name in reversed(parts)),
    ]
    art = {scene: _svg(_CARD, "".join(markup for markup, _box, _role in back_to_front))}
    layers = []
    for number, (markup, box, role) in enumerate(back_to_front):
        source = f"{acts}/{number}"
        art[source] = _svg(box, markup)
        layers.append({"source": source, "box": [side / SIDE for side in box], **role})
    actors = {name: {"box": box} for _markup, box, name in parts}
    art[acts] = json.dumps(written_acts(tower, places) | {"actors": actors, "layers": layers})
    return art


def _svg(box: Iterable[float], markup: str) -> str:
    view = " ".join(map(str, box))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{markup}</svg>'


def _at(drawing: str, box: Iterable[float]) -> str:
    x, y, width, height = box
    return drawing.replace("<svg", f'<svg x="{x}" y="{y}" width="{width}" height="{height}"', 1)


def _shadow(base: Placed) -> tuple[str, tuple[float, ...]]:
    across, down = base.width / 2, _SHADOW_HEIGHT / 2
    place = f'cx="{base.centre.real}" cy="{GROUND - 3}" rx="{across}" ry="{down}"'
    box = (base.left, GROUND - 3 - down, base.width, _SHADOW_HEIGHT)
    return f'<ellipse {place} fill="#30283a" opacity=".16"/>', box
