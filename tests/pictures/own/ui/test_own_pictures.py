import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from engine.saves import read_save
from games import GAMES
from pictures.scenes import SCENES
from player import link, play_to_the_end, wait_for_turn
from studio import BLUE, DECK, GREEN, MARKS, RED, SAVE_KEY, STORED, Studio, encoded, photo
from tools.browser import until

NAMES = ("<b>Three</b> patches", "the red one", "the green one", "the blue one")

HUMMING_MICROPHONE = """() => {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const [hum, output] = [context.createOscillator(), context.createMediaStreamDestination()];
    hum.connect(output);
    hum.start();
    window.microphone = { context, track: output.stream.getTracks()[0] };
    return output.stream;
  };
}"""
# An effect's pitch always varies, and a recording's never does.
NOTE_RECORDINGS = """
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...times) {
    window.heard ||= this.context instanceof AudioContext && this.playbackRate.value === 1;
    start.apply(this, times);
  };
"""
BLOCKED = """
  window.opened = 0;
  const open = indexedDB.open.bind(indexedDB);
  indexedDB.open = (name, ...rest) => {
    if (!name.startsWith("piece-by-piece")) return open(name, ...rest);
    opened++;
    throw new DOMException("Blocked", "SecurityError");
  };
"""


@pytest.fixture
def page(new_page):
    return new_page(has_touch=True)


@pytest.fixture
def studio(page):
    page.goto("")
    return Studio(page)


def wipe_and_restart(page):
    origin = page.evaluate("location.origin")
    page.context.new_cdp_session(page).send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}
    )
    page.reload()


def play(studio, deck):
    """To the end. Returns all that was said."""
    studio.go_home()
    studio.follow(link("pick-a-part", deck=deck, seats="person,hard,hard"))
    wait_for_turn(studio.page)
    assert studio.page.locator(".board .face").count() == 0
    assert "patches" not in studio.page.content()
    studio.page.evaluate("""() => {
      window.said = "";
      const log = document.querySelector("[role=log]");
      const note = ({ addedNodes }) => addedNodes.forEach((line) => (said += line.textContent));
      new MutationObserver((changes) => changes.forEach(note)).observe(log, { childList: true });
    }""")
    play_to_the_end(studio.page)
    return studio.page.evaluate("said")


@pytest.mark.journey
def test_from_a_photo_to_a_game_and_through_a_file_to_another(studio, page):
    exif = Image.Exif()
    exif[0x112] = 6  # stored lying on its side
    exif.get_ifd(0x8825)[0x1B] = "Secret Street"
    lying = photo((2400, 1800)).rotate(90, expand=True)
    studio.visit_library()
    studio.open_photo("IMG_0001.JPG", encoded(lying, "jpeg", exif=exif))
    studio.press("Save")
    expect(page.locator(".problem")).to_have_text("Draw a box around part 1.")
    for start, end in MARKS:
        studio.drag(start, end)
    studio.name_cards(*NAMES)
    page.evaluate(HUMMING_MICROPHONE)
    studio.press("Record the name")
    page.wait_for_function("() => window.microphone?.context.currentTime > 0.6")
    studio.press("Stop recording")
    expect(page.get_by_role("button", name="Listen")).to_be_visible()
    assert page.evaluate("microphone.track.readyState") == "ended"
    studio.save()
    [image] = studio.stored_images()
    assert Image.open(io.BytesIO(image)).size == (1024, 1024)
    assert b"Secret" not in image and b"Exif" not in image

    studio.press("New deck")
    page.get_by_label("Deck name").fill("Colours")
    studio.press(NAMES[0], SCENES["nest"].title)
    shared = studio.take_away("Save as a file")
    studio.press("Back")
    studio.go_home()
    page.click("[data-home='setup pick-a-part']")
    page.click(".deck-button")
    studio.press("Colours 2 pictures", "Start the game", "Skip")
    studio.reaches("table")
    [deck] = studio.stored("decks")
    dealt = studio.saved_game()["pictures"]
    assert len(set(dealt)) == 3 and set(dealt) > set(deck["pictures"])
    said = play(studio, deck["id"])
    assert all(name in said for name in NAMES)

    page.add_init_script(NOTE_RECORDINGS)
    wipe_and_restart(page)
    studio.follow(link("pick-a-part", deck="Colours"))
    expect(page.locator(".problem")).to_contain_text("There is no deck called “Colours”")
    studio.press("Back")
    studio.visit_library()
    for _twice in range(2):
        studio.bring_in("Open a deck file", "Colours.deck.json", shared)
        expect(page.locator(".notice")).to_have_text("The deck “Colours” is ready to play.")
    assert (studio.stored_images(), studio.stored("decks")) == ([image], [deck])
    said = play(studio, "Colours")
    assert all(name in said for name in NAMES)

    studio.go_home()
    studio.visit_grown_ups()
    studio.press("Normal", "Back", "Picture book")
    expect(page.locator(".caption")).to_have_text(NAMES[0])
    colours = [studio.colour(f".part:nth-child({n}) .face img") for n in (1, 2, 3)]
    assert colours == [RED, GREEN, BLUE]
    page.mouse.click(**studio.spot(".scene", (0.9, 0.65)))
    expect(page.locator(".caption")).to_contain_text("the blue one")
    page.wait_for_function("() => window.heard")


# Chromium remembers for a while that there was room, so a smaller quota would come too late.
FILL_UP = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
  window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
}"""


def test_touch_and_keys_and_nothing_lost_to_the_microphone_or_full_storage(studio, page):
    cdp = page.context.new_cdp_session(page)
    quota = {"origin": page.evaluate("location.origin")}
    cdp.send("Storage.overrideQuotaForOrigin", quota | {"quotaSize": 1})
    studio.visit_library()
    studio.bring("Choose a picture", "patches.png", encoded(photo(), "png"))
    expect(page.locator("body")).to_contain_text("storage is full")  # before any work is put in
    cdp.send("Storage.overrideQuotaForOrigin", quota)
    studio.open_photo("patches.png", encoded(photo(), "png"))

    def swipe(start, end):
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            fingers = [studio.spot(".photo", point) for point in points]
            cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    swipe((0.1, 0.3), (0.4, 0.6))
    page.touchscreen.tap(**studio.spot(".photo", (0.5, 0.5)))
    page.get_by_role("button", name="Part 3").press("Enter")
    for key in ["Shift+ArrowLeft", "Shift+ArrowUp"] * 4 + ["ArrowRight", "ArrowDown"] * 6:
        page.keyboard.press(key)
    studio.press("Part 1")
    swipe((0.4, 0.6), (0.25, 0.45))  # by its corner
    studio.press("Turn the picture")
    assert studio.colour(".photo canvas", (0.63, 0.17)) == RED
    for card, colour in enumerate((RED, GREEN, BLUE), 1):
        preview = f".card-row[data-card='{card}'] canvas"
        assert {studio.colour(preview, (edge, edge)) for edge in (0.1, 0.9)} == {colour}

    studio.press("Save")
    expect(page.locator(".problem")).to_contain_text("each of its parts a name")
    studio.name_cards(*NAMES)
    studio.press("Record the name")
    expect(page.locator(".problem")).to_contain_text("The microphone could not be used.")
    page.evaluate(FILL_UP)
    studio.press("Save")
    expect(page.locator(".problem")).to_contain_text("storage is full")
    page.evaluate("makeRoom()")
    studio.save()
    [picture] = studio.stored("pictures")
    assert (picture["title"], *(part["name"] for part in picture["parts"])) == NAMES


def test_a_saved_game_outlives_its_picture_its_deck_and_the_device(studio, page):
    def open_card():
        """Goes back to the game, and returns the label of the card that lies open."""
        studio.go_home()
        page.click("[data-home='play pick-a-part']")
        wait_for_turn(page)
        return page.locator(".place[data-state=open]").get_attribute("aria-label")

    studio.visit_library()
    studio.bring_in("Open a deck file", "home.json", DECK)
    studio.open_tile("At home", "own-deck")
    studio.press("Play")
    studio.reaches("setup")
    studio.follow(link("pick-a-part", deck="At home"))
    wait_for_turn(page)
    page.click(f"[data-tap='large {place_of_own_picture(studio.saved_game())}']")
    assert "Our house" in open_card()

    studio.go_home()
    studio.visit_library()
    studio.open_tile("Our house", "own-editor")
    studio.name_cards("A new name")
    studio.save()
    assert len(set(studio.stored_images())) == 1  # not encoded again
    studio.open_tile("A new name", "own-editor")
    studio.delete()
    studio.open_tile("At home", "own-deck")
    studio.delete()
    studio.reaches("own-pictures")
    assert page.locator(".picture-tile, .deck-shelf").count() == 0
    studio.press("Back")
    backup = studio.take_away("Save a backup")
    game, small_records = studio.saved_game(), page.evaluate("({ ...localStorage })")
    small_records = {key: text for key, text in small_records.items() if ":playing" not in key}

    wipe_and_restart(page)
    page.evaluate("(stored) => void Object.assign(localStorage, stored)", small_records)
    studio.reaches("home")
    stand_in = open_card().partition(": ")[2]
    assert stand_in in {SCENES[name].title for name in SCENES.keys() - game["pictures"]}
    expect(page.locator(".notice")).to_contain_text("another takes its place")
    studio.go_home()
    studio.visit_grown_ups()
    studio.bring_in("Restore a backup", "backup.json", backup)
    expect(page.locator(".notice").last).to_contain_text("The backup is restored.")
    assert "Our house" in open_card()

    studio.follow(link("pick-a-part"))
    studio.go_home()
    page.click("[data-home='setup pick-a-part']")  # which still names the deleted deck
    studio.press("Start the game", "Skip")
    studio.reaches("table")
    assert SCENES.keys() > set(studio.saved_game()["pictures"])
    studio.go_home()
    studio.visit_library()
    assert studio.stored("media")  # The game that the link pushed aside can still be brought back.
    page.evaluate(f"localStorage.removeItem({SAVE_KEY}.replace(':game', ':earlier-game'))")
    studio.go_home()
    studio.visit_library()
    assert studio.stored("pictures") == studio.stored("media") == studio.stored("thumbnails") == []


def place_of_own_picture(record):
    for place in range(len(record["pictures"])):
        save = read_save(record, GAMES)
        [opened] = save.match.play(f"large {place}")
        if save.pictures[opened.card.picture] not in SCENES:
            return place
    raise AssertionError("No own picture was dealt.")


def test_plain_play_never_opens_the_database_and_a_blocked_one_stops_nothing_else(page):
    page.add_init_script(BLOCKED)
    page.goto(link("pick-a-part"))
    wait_for_turn(page)
    assert page.evaluate("opened") == 0
    studio = Studio(page)
    studio.go_home()
    studio.visit_library()
    expect(page.locator(".problem")).to_contain_text("not letting the app store pictures")
    studio.press("Back")
    studio.bring_in("Restore a backup", "backup.json", studio.take_away("Save a backup"))
    expect(page.locator(".notice")).to_have_text("The backup is restored.")


def test_a_picture_in_the_editor_outlasts_a_reload(studio, page):
    studio.visit_library()
    studio.open_photo("patches.png", encoded(photo(), "png"))
    studio.drag(*MARKS[0])
    studio.press("Turn the picture")
    studio.name_cards("Half done", "red")
    until(page, f"(await ({STORED})('records')).some((text) => text.includes('\"red\"'))")
    page.reload()
    studio.visit_library()
    studio.open_tile("Unfinished: Half done", "own-editor")
    expect(page.locator(".card-row input").nth(1)).to_have_value("red")
    assert studio.colour(".card-row:nth-child(2) canvas") == RED
    studio.delete()
    studio.reaches("own-pictures")
    assert "/9j/" not in json.dumps(studio.stored("records"))
