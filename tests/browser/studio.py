"""A grown-up making pictures, and the photos that they bring."""

import io
import json
import re
from base64 import b64decode
from math import prod

from PIL import Image, ImageDraw

from player import wait_for_screen
from tests.samples import SAMPLES

DECK = (SAMPLES / "deck-v1.json").read_bytes()
RED, GREEN, BLUE, WHITE = (220, 30, 30), (30, 170, 60), (30, 60, 220), (255, 255, 255)
MARKS = [((0.1, 0.3), (0.25, 0.45)), ((0.42, 0.42), (0.58, 0.58)), ((0.75, 0.55), (0.9, 0.7))]
"""Boxes inside the three patches of `photo`, as the editor shows it."""

SAVE_KEY = "Object.keys(localStorage).find((key) => key.endsWith(':game:pick-a-part'))"
"""Finds the key of the one child's game of Pick-A-Part."""
STORED = """async (store) => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open("piece-by-piece-pictures"));
  const texts = await done(database.transaction(store).objectStore(store).getAll());
  database.close();
  return texts;
}"""
COLOUR = """async (image, [x, y]) => {
  await image.decode?.();
  const pen = new OffscreenCanvas(100, 100).getContext("2d");
  pen.drawImage(image, 0, 0, 100, 100);
  return [...pen.getImageData(x * 100, y * 100, 1, 1).data.slice(0, 3)];
}"""


def photo(size=(800, 600), background=(250, 240, 200)):
    """A red, a green and a blue patch, from the top left to the bottom right."""
    image = Image.new("RGBA" if len(background) == 4 else "RGB", size, background)
    width, height = size
    for x, y, colour in ((0.175, 0.33, RED), (0.5, 0.5, GREEN), (0.825, 0.67, BLUE)):
        corners = (x - 0.12) * width, (y - 0.17) * height, (x + 0.12) * width, (y + 0.17) * height
        ImageDraw.Draw(image).rectangle(corners, colour)
    return image


def encoded(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def nearest(colour):
    """Which of the patches' colours, or white, this is."""
    return min(
        (RED, GREEN, BLUE, WHITE),
        key=lambda known: sum(abs(a - b) for a, b in zip(known, colour, strict=True)),
    )


class Studio:
    def __init__(self, page):
        self.page = page

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).last.click()

    def delete(self):
        """The confirming button has the same name, so it is looked for only in its dialog."""
        self.press("Delete")
        self.page.get_by_role("dialog").get_by_role("button", name="Delete", exact=True).click()

    def reaches(self, screen):
        wait_for_screen(self.page, screen)

    def follow(self, address):
        self.page.evaluate("(hash) => { location.hash = hash }", address)
        self.page.wait_for_function("() => !location.hash")

    def go_home(self):
        self.follow("#game=none")
        self.reaches("setup")
        self.press("Back")

    def visit_grown_ups(self):
        self.press("For grown-ups")
        numbers = re.findall(r"\d+", self.page.inner_text(".gate .sum"))
        self.page.fill(".gate input", str(prod(map(int, numbers))))
        self.page.keyboard.press("Enter")
        self.reaches("grown-ups")

    def visit_library(self):
        self.visit_grown_ups()
        self.press("Own pictures")
        self.reaches("own-pictures")

    def bring(self, button, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.get_by_label(button).set_input_files(file)

    def bring_in(self, button, name, data):
        """Opens one of the app's files, and agrees to what it will do."""
        self.bring(button, name, data)
        self.press("Bring it in")

    def take_away(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()

    def open_photo(self, name, data):
        self.bring("Choose a picture", name, data)
        self.reaches("own-editor")

    def open_tile(self, name, screen):
        self.page.get_by_role("button", name=name).click()
        self.reaches(screen)

    def spot(self, selector, point):
        box = self.page.locator(selector).bounding_box()
        return {"x": box["x"] + point[0] * box["width"], "y": box["y"] + point[1] * box["height"]}

    def drag(self, start, end, on=".photo"):
        self.page.mouse.move(**self.spot(on, start))
        self.page.mouse.down()
        self.page.mouse.move(**self.spot(on, end), steps=2)
        self.page.mouse.up()

    def name_cards(self, *names):
        for card, name in enumerate(names):
            self.page.locator(".card-row input").nth(card).fill(name)

    def save(self):
        self.press("Save")
        self.reaches("own-pictures")

    def colour(self, selector, point=(0.5, 0.5)):
        return nearest(self.page.locator(selector).evaluate(COLOUR, point))

    def stored(self, store):
        return [json.loads(text) for text in self.page.evaluate(STORED, store)]

    def stored_images(self):
        return [b64decode(media["image"]) for media in self.stored("media")]

    def saved_game(self):
        return json.loads(self.page.evaluate(f"localStorage[{SAVE_KEY}]"))
