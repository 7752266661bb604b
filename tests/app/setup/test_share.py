"""Share this set-up. The code is read from the screen by a decoder of another make."""

import io
import json
from dataclasses import replace

import pytest
import zxingcpp
from PIL import Image

from engine.seats import seats_for
from engine.setup import Setup
from games import GAMES
from storage.setups import Setups
from tablet import PICK, TURN, Tablet
from tests.samples import SAMPLES

DECK = SAMPLES / "deck-v1.json"


def share(tablet, **options):
    child, robot = seats_for(["person", "hard"])
    setup = Setup.checked(GAMES[PICK], (replace(child, name="Ada"), robot), options)
    tablet.keep(Setups({PICK: setup}))
    tablet.leave(PICK)
    tablet.press("gear-six", "qr-code")
    tablet.pass_gate()
    tablet.reaches("share")
    return setup


def scan(tablet):
    tablet.paint(True)
    tablet.page.locator(".qr-code").evaluate("(picture) => picture.decode()")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(tablet.page.screenshot())))
    return code.text


def follow(tablet, link):
    tablet.follow(link[link.index("#") :])
    tablet.until(TURN)
    return tablet.saved(PICK)


def test_the_code_on_screen_and_on_paper_starts_the_same_game(tablet, url):
    setup = share(tablet, pictures=4, help=(2, 0), deck="things-and-parts")
    link = scan(tablet)
    assert link == tablet.text(".copyable pre") and link.startswith(f"{url}#")
    assert "Ada" not in link
    assert "only on this device" in tablet.text(".problem")
    assert "own deck" not in tablet.text(".problem")

    tablet.press("printer")
    tablet.reaches("print")
    assert scan(tablet) == link
    save = follow(tablet, link)
    assert save.setup.options == setup.options
    assert [seat.player for seat in save.seats] == ["person", "hard"]


@pytest.mark.journey
def test_it_can_deal_the_same_cards_every_time(tablet):
    share(tablet)
    tablet.press("cards")
    tablet.until("[role=switch][aria-checked=true]")
    link = scan(tablet)
    first, second = follow(tablet, link), follow(tablet, link)
    assert (first.pictures, first.match.shuffles) == (second.pictures, second.match.shuffles)


def test_an_own_deck_must_travel_as_a_file_and_a_deleted_one_is_left_out(tablet):
    deck = json.loads(DECK.read_bytes())["decks"][0]
    share(tablet, deck=deck["id"])
    assert "deck=" not in tablet.text(".copyable pre")

    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("camera")
    tablet.reaches("own-pictures")
    tablet.bring_in(DECK)
    tablet.until(".deck-shelf")
    share(tablet, deck=deck["id"])
    assert f"“{deck['name']}” is your own deck" in tablet.text(".problem")


def test_the_single_file_draws_a_code_too_and_warns_of_its_address(new_page, site):
    address = (site / "piece-by-piece.html").as_uri()
    tablet = Tablet(new_page(base_url=address, has_touch=True)).launch(address)
    share(tablet)
    assert scan(tablet).startswith("file:")
    assert "only on this device" in tablet.text(".problem")


def test_the_deal_and_the_pace_stay_in_the_link_after_printing(tablet):
    tablet.prefer(pace="slow")
    share(tablet)
    tablet.tap(".share [role=switch]")
    tablet.until(".share [aria-checked=true]")
    link = tablet.text(".copyable pre")
    tablet.press("printer")
    tablet.reaches("print")
    tablet.press("arrow-fat-left")
    tablet.reaches("share")
    assert tablet.text(".copyable pre") == link and "pace=slow&seed=" in link


def test_open_a_link_takes_a_pasted_message_or_a_photo_of_the_code(tablet):
    def ask():
        tablet.go_home()
        tablet.visit_grown_ups()
        tablet.press("link")

    share(tablet, pictures=5)
    tablet.paint(True)
    askew = Image.open(io.BytesIO(tablet.page.screenshot())).convert("RGB").rotate(17, expand=True)
    askew.save(photo := io.BytesIO(), "JPEG", quality=50)
    ask()
    file = {"name": "code.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    tablet.page.get_by_label("Use a photo of the code").set_input_files(file)
    tablet.until(TURN)
    assert len(tablet.saved(PICK).pictures) == 5

    ask()
    field = tablet.page.get_by_label("Paste the link")
    field.fill("https://example.org/#top=1")
    field.press("Enter")
    assert "not a link to a game" in tablet.text("dialog .problem")
    field.fill("Try this: https://example.org/#game=pick-a-part&amp;pictures=4.")
    field.press("Enter")
    tablet.until(TURN)
    assert len(tablet.saved(PICK).pictures) == 4
