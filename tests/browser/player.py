"""Plays by tapping the page, knowing only its public interface."""

import random
from urllib.parse import urlencode

from playwright.sync_api import Error

SHORT_GAMES = {
    "pick-a-part": {"seats": "person,hard", "pictures": 3, "auto_collect": 1},
    "make-a-monster": {"seats": "person,hard"},
}

NEXT_BUTTON = """(chance) => {
  const screen = document.body.dataset.screen;
  if (screen === "result" || screen === "error") return document.body;
  const buttons = document.querySelectorAll("[data-tap]");
  return buttons[Math.floor(chance * buttons.length)];
}"""


def link(game, **options):
    """A link to a short game with no pauses, unless the options say otherwise."""
    options = {"game": game, "seed": 7, "pace": "instant"} | SHORT_GAMES[game] | options
    return "#" + urlencode({key: value for key, value in options.items() if value is not None})


def screen(page):
    return page.locator("body").get_attribute("data-screen")


def moves(page):
    return int(page.locator("body").get_attribute("data-moves"))


def wait_for_screen(page, name):
    page.wait_for_selector(f"body:is([data-screen={name}], [data-screen=error])", state="attached")
    assert screen(page) == name, page.locator("body").inner_text()


def wait_for_turn(page):
    page.wait_for_selector("[data-tap], body[data-screen=error]", state="attached")
    assert screen(page) != "error", page.locator("body").inner_text()


def tap(page, chance=random):
    """Waits for a person's turn and taps any button that carries the game on. False at the end."""
    while True:
        button = page.wait_for_function(NEXT_BUTTON, arg=chance.random()).as_element()
        if button.get_attribute("data-screen"):
            wait_for_screen(page, "result")
            return False
        try:
            button.click()
        except Error as error:
            if "not attached" not in error.message:
                raise
        else:
            return True


def play_to_the_end(page, seed=0, limit=2000):
    chance = random.Random(seed)
    assert any(not tap(page, chance) for _ in range(limit)), f"not over after {limit} taps"
