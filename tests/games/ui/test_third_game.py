"""A game that is only a folder gets set-up, saves, links and the rest from the shared code."""

import json
import shutil
import subprocess
import sys

import pytest

from tablet import TURN, Tablet, on_home
from tools.files import ROOT
from tools.pages_host import PagesHost

GAME = "stepping-stones"


@pytest.fixture
def site_with_third_game(site, tmp_path):
    """Built from a copy of the project to which one folder has been added."""
    copy, out = tmp_path / "copy", tmp_path / "out"
    left_out = shutil.ignore_patterns(".*", "node_modules", "site", "programs", "tests", "voice-*")
    shutil.copytree(ROOT, copy, ignore=left_out)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copytree(ROOT / "tests/browser/third_game", copy / "py/games/stepping_stones")
    subprocess.run([sys.executable, "-m", "tools", "build", out], cwd=copy, check=True)
    paths = (path for path in out.rglob("*") if path.is_file())
    with PagesHost({p.relative_to(out).as_posix(): p.read_bytes() for p in paths}) as host:
        yield host.url


def test_it_is_set_up_played_saved_resumed_and_won(new_page, site_with_third_game):
    tablet = Tablet(new_page(base_url=site_with_third_game, has_touch=True)).launch("")
    assert tablet.count(".games .game") == 3
    tablet.tap(on_home(GAME, "[data-home^=setup]"))
    tablet.press("question-mark")
    tablet.reaches("rules")
    tablet.press("arrow-fat-left")
    tablet.reaches("setup")
    assert tablet.count("[aria-label=Help], [aria-label=Teams]") == 0
    tablet.choose("Full rules")
    tablet.tap(".more", "[role=switch]", "dialog .close")
    tablet.press("play")
    tablet.make("hop 2")
    tablet.until(TURN)
    assert tablet.text(".stones") == "o" * 4
    assert tablet.page.locator(".stones").evaluate("e => getComputedStyle(e).fontSize") == "64px"
    assert json.loads(tablet.stored(f"game:{GAME}"))["options"] == {"pictures": 7, "together": True}

    tablet.launch()
    tablet.until(TURN)
    assert (tablet.moves, tablet.text(".stones"), tablet.count(".notice")) == (2, "o" * 4, 0)
    tablet.make("hop 2")
    tablet.make("hop 1")
    tablet.reaches("result")
    assert tablet.text(".result h1") == "Panda wins!"

    tablet.follow(f"#game={GAME}&pictures=11")
    tablet.until(TURN)
    assert tablet.text(".stones") == "o" * 11
