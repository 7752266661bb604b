import json
import struct

import pytest
from PIL import Image
from playwright.sync_api import expect

from studio import BLUE, DECK, GREEN, RED, WHITE, Studio, encoded, photo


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
    heic = b"\0\0\0\x10ftypheic\0\0\0\0" + struct.pack(">I4s4xII", 20, b"ispe", 4032, 3024)
    for name, data, cause in [
        ("notes.jpg", b"Buy milk", "It is not a picture."),
        ("logo.svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>", "It is not a picture."),
        ("IMG_2.HEIC", heic, "cannot show HEIC pictures. Save it as a JPEG"),
        ("map.png", png[:16] + struct.pack(">II", 30_000, 30_000) + png[24:], "120 megapixels"),
        ("half.png", png[:33], "damaged or cut short"),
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
    expect(page.locator(".problem")).to_contain_text("Its “image” entry is missing or damaged.")
    assert studio.stored("decks") == studio.stored("pictures") == []
