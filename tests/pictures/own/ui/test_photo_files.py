import json
import struct
from zlib import crc32

import pytest
from PIL import Image
from playwright.sync_api import expect

from studio import BLUE, DECK, GREEN, MARKS, RED, WHITE, Studio, encoded, photo
from tests.samples import SAMPLES

HEIC = (SAMPLES / "patches.heic").read_bytes()
"""`photo()`, stored on its side as a phone does."""
SVG = b"""<?xml version="1.0"?><!-- By hand -->
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 60">
  <script>throw new Error("A script ran.")</script>
  <image href="elsewhere.png" width="1" height="1"/>
  <foreignObject width="1" height="1"><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>
  <circle cx="14" cy="20" r="9" style="fill: #dc1e1e"/>
  <circle cx="40" cy="30" r="9" fill="#1eaa3c"/>
  <circle cx="66" cy="40" r="9" fill="#1e3cdc"/>
</svg>"""
BRING = """([kind, bytes]) => {
  const carried = new DataTransfer();
  carried.items.add(new File([new Uint8Array(bytes)], "photo.png"));
  const options = { cancelable: true, dataTransfer: carried, clipboardData: carried };
  const event = new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options);
  return document.dispatchEvent(event);
}"""


@pytest.fixture
def studio(tablet):
    """In the library. Nothing may be stored here, as the tablet is shared."""
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("camera")
    tablet.reaches("own-pictures")
    return Studio(tablet.page)


def test_pictures_open_as_people_have_them(studio):
    see_through = photo(background=(0, 0, 0, 0))
    for name, data in {
        "huge.jpg": encoded(photo().resize((8200, 6150), Image.NEAREST), "jpeg"),
        "drawing.PNG": encoded(see_through, "png"),
        "really-webp.jpg": encoded(see_through, "webp"),
        "scan": encoded(photo().convert("CMYK"), "jpeg", progressive=True),
        "motion.jpg": encoded(photo(), "jpeg") + b"and a film" * 1000,
        "drawing.svg": SVG,
        "IMG_1.HEIC": HEIC,
    }.items():
        studio.open_photo(name, data)
        points = (0.17, 0.37), (0.5, 0.5), (0.82, 0.62), (0.5, 0.2), (0.5, 0.05)
        colours = [studio.colour(".photo canvas", point) for point in points]
        assert colours == [RED, GREEN, BLUE, WHITE, WHITE], name
        studio.press("Back")
        studio.reaches("own-pictures")  # or it would open in the middle of the next test


def test_a_file_that_cannot_be_used_is_refused_by_name(studio, tmp_path):
    page = studio.page
    png = encoded(photo(), "png")
    vast = b"IHDR" + struct.pack(">II", 30_000, 30_000) + png[24:29]
    jpeg = encoded(photo(), "jpeg")
    thumbnail = b"\xff\xe1" + struct.pack(">H", len(jpeg) + 2) + jpeg
    for name, data, cause in [
        ("notes.jpg", b"Buy milk", "It is not a picture."),
        ("logo.svg", b"<svg xmlns='http://www.w3.org/2000/svg'><g", "damaged or cut short"),
        ("IMG_2.HEIC", HEIC[:200], "damaged or cut short"),
        ("map.png", encoded(Image.new("1", (12_000, 12_000)), "png"), "120 megapixels"),
        (
            "claims.png",
            png[:12] + vast + struct.pack(">I", crc32(vast)) + png[33:],
            "120 megapixels",
        ),
        ("start.png", png[:33], "damaged or cut short"),
        ("half.png", png[: len(png) // 2], "damaged or cut short"),
        ("third.jpg", jpeg[: len(jpeg) // 3], "damaged or cut short"),
        ("camera.jpg", jpeg[:2] + thumbnail + jpeg[2:-3000], "damaged or cut short"),
        ("half.webp", encoded(photo(), "webp")[:-300], "damaged or cut short"),
    ]:
        studio.bring("Choose a picture", name, data)
        expect(page.locator(".problem")).to_contain_text(f"“{name}” could not be opened")
        assert cause in page.inner_text(".problem")
    with (tmp_path / "film.jpg").open("wb") as film:
        film.truncate(50_000_001)
    page.get_by_label("Choose a picture").set_input_files(film.name)
    expect(page.locator(".problem")).to_contain_text("larger than 50 MB")

    outside = json.loads(DECK)
    outside["pictures"][0]["image"] = "https://example.org/house.jpg"
    studio.bring("Open a deck file", "odd.json", json.dumps(outside).encode())
    expect(page.locator(".notice")).to_contain_text("Its “image” entry is missing or damaged.")
    assert studio.stored("decks") == studio.stored("pictures") == []


@pytest.mark.parametrize("how", ["drop", "paste"])
def test_a_dropped_or_pasted_photo_opens_in_the_editor_but_only_past_the_gate(studio, tablet, how):
    brought = [how, list(encoded(photo(), "png"))]
    assert not studio.page.evaluate(BRING, brought), "The browser would act on it too."
    tablet.reaches("own-editor")
    assert studio.colour(".photo canvas") == GREEN
    tablet.go_home()
    studio.page.evaluate(BRING, brought)
    tablet.until(".gate")
    assert tablet.screen == "home"
    tablet.pass_gate()
    tablet.reaches("own-editor")


@pytest.mark.parametrize("hand", [(-0.02, 0.9), (0.5, -0.07), (0.9, 0.95)])
def test_a_box_can_be_drawn_with_a_hand_at_rest(studio, tablet, hand):
    studio.open_photo("photo.png", encoded(photo(), "png"))
    tablet.wait(1)
    resting = studio.spot(".photo", hand) | {"id": 0}
    start, end = (studio.spot(".photo", point) | {"id": 1} for point in MARKS[0])
    touch = studio.page.context.new_cdp_session(studio.page)
    for kind, points in [
        ("touchStart", [resting]),
        ("touchStart", [resting, start]),
        ("touchMove", [resting, end]),
        ("touchEnd", []),
    ]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert studio.colour(".card-row[data-card='1'] canvas") == RED
    assert tablet.count(".outline:not([hidden])") == 2  # The other is the frame.
    studio.press("Back")
    studio.reaches("own-pictures")
