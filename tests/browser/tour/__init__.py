"""Visits every screen and dialog, in any language. A new screen belongs in its area's file.

Each file has a `stops(tablet)` that starts from a tablet as good as new. At each stop it yields
a name, and a selector to wait for. To tour one area: `python3 run.py test -k tour-book`.
"""

from importlib import import_module
from pkgutil import iter_modules

import pytest

AREAS = [module.name for module in iter_modules(__path__)]

every_area = pytest.mark.parametrize(
    "area", [pytest.param(area, id=f"tour-{area}", marks=pytest.mark.slow) for area in AREAS]
)


def tour(tablet, area):
    """Yields the name of each stop once it is drawn."""
    for stop, selector in import_module(f"tour.{area}").stops(tablet):
        tablet.until(selector)
        tablet.page.evaluate("document.fonts.ready.then(() => {})")
        tablet.next_frame()
        yield stop
