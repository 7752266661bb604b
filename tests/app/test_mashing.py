"""A child left alone can cause no error, and change nothing that a grown-up typed, chose or kept.

Mashing starts behind every button of the home screen, so a new toy is covered with no change here.
"""

import json
import os
from dataclasses import replace
from functools import partial

import pytest

import positions
from engine.seats import seats_for
from engine.setup import Setup
from games import GAMES
from masher import Masher
from monsters.names import is_silly
from storage.setups import Setups
from tablet import CHILD, MONSTER, PICK, near_the_end
from tests.samples import SAMPLES

SEED = os.environ.get("MASH_SEED", "1")
BEHIND_THE_GATE = {
    "language": "en",
    "second_language": "es",
    "say_it_first": True,
    "speech": False,
    "practice_off": True,
    "device_voice": True,
}
HOME_BUTTONS = "#home [data-home]"
FORBIDDEN_SCREENS = ("error", "grown-ups", "print", "share")
DEEPER = {
    "find it": ("book-open", "magnifying-glass"),
    "warm-up": ("book-open", "puzzle-piece"),
}
"""The icons that lead from home to a toy within a toy, which chance might not reach."""

WATCH_THE_EXITS = """() => {
  window.spoiled = true;
  window.exits = [];
  window.print = () => exits.push("print");
  window.open = () => exits.push("open");
  navigator.canShare = () => true;
  navigator.share = async () => exits.push("share");
  HTMLAnchorElement.prototype.click = () => exits.push("download");
  const leadsOut = ({ target }) => target.closest("a[href], input[type=file]");
  addEventListener("click", (event) => leadsOut(event) && exits.push("link"), true);
}"""
OWN_PICTURES = """async () => {
  const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
  const database = await result(indexedDB.open("piece-by-piece-pictures"));
  const everything = (name) => result(database.transaction(name).objectStore(name).getAll());
  const stores = await Promise.all([...database.objectStoreNames].map(everything));
  database.close();
  return JSON.stringify(stores, (_key, value) => (value instanceof Blob ? value.size : value));
}"""
POSITIONS = {
    "pictures": lambda: positions.pictures("large 0", seats="person,easy", help=(2, 0)),
    "the last picture": lambda: near_the_end(positions.pictures(together=True)),
    "monsters": positions.with_widest_choices,
    "secret hands": lambda: positions.monsters("take-head wild scientist"),
    "the last part": lambda: near_the_end(positions.short_race()),
}


def grown_ups_things(tablet):
    names = ("settings", "setups", "gallery")
    settings, setups, gallery = (json.loads(tablet.stored(name, CHILD.id)) for name in names)
    return {
        *((name, str(settings.get(name))) for name in (*BEHIND_THE_GATE, "theme", "scan")),
        tablet.stored("lock"),
        *(
            (game, seat["name"])
            for game in GAMES
            for seat in setups[game]["seats"]
            if seat["name"] and not seat.get("child")
        ),
        *((kept["id"], *kept["parts"]) for kept in gallery["monsters"]),
        *(kept["name"] for kept in gallery["monsters"] if not is_silly(kept["name"])),
        *(child["name"] for child in json.loads(tablet.stored("children"))["children"]),
        tablet.page.evaluate(OWN_PICTURES),
    }


@pytest.fixture
def mash(tablet):
    """Furnishes the tablet as a family would, and gives a function that sets a child loose."""
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("camera")
    tablet.reaches("own-pictures")
    tablet.bring_in(SAMPLES / "deck-v1.json")
    tablet.until(".deck-shelf")
    mia, _tom = tablet.enrol("Mia", "Tom")
    seats = (mia.seat, replace(seats_for(["person"] * 2)[1], name="Bo"))
    setups = {name: Setup.checked(game, seats, {}) for name, game in GAMES.items()}
    tablet.keep(Setups(setups))
    tablet.prefer(**BEHIND_THE_GATE)
    tablet.store("gallery", (SAMPLES / "gallery-v1.json").read_text("utf-8"))
    watch_the_exits = partial(tablet.page.evaluate, WATCH_THE_EXITS)
    watch_the_exits()
    before = grown_ups_things(tablet)

    def mash(place, enter, actions):
        masher, done = Masher(tablet, f"{SEED} {place}", watch_the_exits), []
        enter()
        for _action in range(actions):
            done.append(f"{tablet.screen}: {masher.mash()}")
            story = "\n".join([place, *done[-6:], tablet.text(".error pre")])
            assert tablet.screen not in FORBIDDEN_SCREENS, story
            assert tablet.page.evaluate("exits") == [], story
            if tablet.screen == "home" and place != "home":
                enter()
        assert before - grown_ups_things(tablet) == set(), place
        assert tablet.text(".notice") == "", place

    return mash


LENGTHS = pytest.mark.parametrize("actions", [10, pytest.param(60, marks=pytest.mark.slow)])


@LENGTHS
def test_mashing_behind_every_button_of_the_home_screen(tablet, mash, actions):
    def enter(number):
        tablet.go_home()
        tablet.until(f"[data-screen=home] {HOME_BUTTONS}")
        tablet.page.locator(HOME_BUTTONS).nth(number).focus()
        tablet.page.keyboard.press("Enter")
        tablet.until("body:not([data-screen=home])")

    mash("home", tablet.go_home, actions)
    tablet.go_home()
    buttons = tablet.count(HOME_BUTTONS)
    assert buttons >= 8
    for number in range(buttons):
        mash(f"button {number}", lambda number=number: enter(number), actions)
    for place, icons in DEEPER.items():
        mash(place, lambda icons=icons: (tablet.go_home(), tablet.press(*icons)), actions)


@LENGTHS
def test_mashing_tables_and_results(tablet, mash, actions):
    for place, position in POSITIONS.items():
        mash(place, lambda position=position: tablet.resume(position()), actions)
    for game, position in ((PICK, positions.pictures), (MONSTER, positions.short_race)):
        mash(f"result of {game}", lambda position=position: tablet.finish(position()), actions)
