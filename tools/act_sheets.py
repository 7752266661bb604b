"""Strips of frames of every scene's act, worked out by the same code as in the browser."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path

from resvg_py import svg_to_bytes

from pictures.acts import puffs, timeline
from pictures.acts.script import SIDE, Script, read_script
from tools import layers
from tools.art import SVG

FRAMES = 12
FRAME_PIXELS = 160
STRIPS_A_SHEET = 6


def run(folder: Path) -> None:
    art = layers.bundle()
    names = [name for name in art if name.startswith("acts/") and name.count("/") == 1]
    for first in range(0, len(names), STRIPS_A_SHEET):
        path = folder / f"acts-{first // STRIPS_A_SHEET + 1}.png"
        path.write_bytes(sheet(art, names[first : first + STRIPS_A_SHEET]))
        print(path)


def sheet(art: Mapping[str, str], names: Sequence[str]) -> bytes:
    cell, frames = SIDE + 10, []
    for row, name in enumerate(names):
        script = read_script(json.loads(art[name]))
        for column in range(FRAMES):
            moment = timeline.length(script.act) * (column + 0.5) / FRAMES
            place = f'x="{cell * column}" y="{cell * row}" width="{SIDE}" height="{SIDE}"'
            frames.append(f"<svg {place}>{frame(art, script, moment)}</svg>")
    size = f"0 0 {cell * FRAMES} {cell * len(names)}"
    picture = f'<svg xmlns="{SVG}" viewBox="{size}">{"".join(frames)}</svg>'
    width = FRAME_PIXELS * FRAMES
    return bytes(svg_to_bytes(picture, width=width, background="white", skip_system_fonts=True))


def frame(art: Mapping[str, str], script: Script, moment: float) -> str:
    """The markup of a scene at one moment of its act."""
    tracks = timeline.tracks(script, script.act)
    images = []
    for layer in script.layers:
        image = _image(art[layer.source], *(SIDE * fraction for fraction in layer.box))
        if layer in tracks:
            images.append(_posed(image, tracks[layer], moment))
        elif not script.hides(layer):
            images.append(image)
    for cue in script.act:
        for source, track in puffs.puff_tracks(cue):
            if track.start < moment < track.start + track.seconds:
                bit = _image(art[source], 0, 0, puffs.SIZE, puffs.SIZE)
                images.append(_posed(bit, track, moment))
    return "".join(images)


def _image(drawing: str, x: float, y: float, width: float, height: float) -> str:
    address = f"data:image/svg+xml;base64,{b64encode(drawing.encode()).decode()}"
    return f'<image href="{address}" x="{x}" y="{y}" width="{width}" height="{height}"/>'


def _posed(image: str, track: timeline.Track, moment: float) -> str:
    steps = track.samples[round((moment - track.start) / track.seconds * (len(track.samples) - 1))]
    transform = " ".join(
        f"translate({centre.real + pose.x} {centre.imag + pose.y}) rotate({pose.turn}) "
        f"scale({pose.wide} {pose.tall}) translate({-centre.real} {-centre.imag})"
        for centre, pose in steps
    )
    return f'<g transform="{transform}" opacity="{timeline.opacity(steps)}">{image}</g>'
