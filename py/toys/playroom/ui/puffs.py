"""A handful of stars, drops or hearts that flies up from something in the playroom."""

from pictures.acts.puffs import puff_tracks
from pictures.acts.script import Cue
from ui.page import art
from ui.page.dom import el
from ui.page.element import Element
from ui.services import Ui


def throw_puff(ui: Ui, source: Element, name: str) -> None:
    if not name or ui.motion.is_still:
        return
    cloud = el("span.cloud")
    source.append(cloud)
    for drawing, track in puff_tracks(Cue(puff=name)):
        cloud.append(bit := art.image(drawing, "puff"))
        timing = {"easing": "linear", "delay": 1000 * track.start}
        ui.motion.animate(bit, track.keyframes(), track.seconds, **timing)
    ui.scope.later(2.5, lambda: cloud.remove())
