"""Backups and decks as files: going out, coming in, and never half of one."""

import json

import pytest
from playwright.sync_api import expect

import ipad
from studio import DECK, STORED, Studio
from tablet import stored_records
from tests.samples import SAMPLES
from tools.browser import until

BACKUP = json.loads((SAMPLES / "backup-v1.json").read_bytes())
STORES = ("pictures", "media", "thumbnails", "decks", "records")
REFUSE_WRITES = """(where) => {
  const full = () => { throw new DOMException("Full", "QuotaExceededError") };
  const [{ setItem }, { put }] = [Storage.prototype, IDBObjectStore.prototype];
  Storage.prototype.setItem = function (key, text) {
    return key.endsWith(where) ? full() : setItem.call(this, key, text);
  };
  IDBObjectStore.prototype.put = function (text, key) {
    return this.name === where ? full() : put.call(this, text, key);
  };
  window.relent = () => {
    Object.assign(Storage.prototype, { setItem });
    Object.assign(IDBObjectStore.prototype, { put });
  };
}"""
# Holds back the third picture of a file until `letGo` is called.
HOLD_THIRD_PICTURE = """() => {
  const [decode, held] = [createImageBitmap, new Promise((ok) => (window.letGo = ok))];
  let count = 0;
  window.createImageBitmap = async (blob) => (++count === 3 && (await held), decode(blob));
}"""


@pytest.fixture
def studio(page):
    page.goto("")
    return Studio(page)


def backup_with_pictures(count=4, **last_picture):
    deck = json.loads(DECK)
    pictures = [deck["pictures"][0] | {"id": f"own-{number:020x}"} for number in range(count)]
    pictures[-1] |= last_picture
    keepsakes = BACKUP["keepsakes"] | {"pick-a-part": deck | {"pictures": pictures}}
    return json.dumps(BACKUP | {"keepsakes": keepsakes}).encode()


def everything(studio):
    return stored_records(studio.page), [studio.stored(each) for each in STORES]


def told(page, text):
    expect(page.locator(".notice").last).to_contain_text(text)
    page.evaluate("document.querySelectorAll('.notice').forEach((notice) => notice.remove())")


def test_a_restore_that_fails_or_is_cancelled_at_any_point_leaves_no_trace(studio, page):
    studio.visit_library()
    studio.press("Back")
    studio.reaches("grown-ups")
    before = everything(studio)

    studio.bring("Restore a backup", "backup.json", backup_with_pictures(image="AAAA"))
    told(page, "“image” entry is missing or damaged")
    assert everything(studio) == before

    for where in (":journal", "records", "decks"):
        page.evaluate(REFUSE_WRITES, where)
        studio.bring_in("Restore a backup", "backup.json", backup_with_pictures())
        told(page, "so nothing has changed")
        page.evaluate("relent()")
        assert everything(studio) == before, where

    page.evaluate(HOLD_THIRD_PICTURE)
    studio.bring_in("Restore a backup", "backup.json", backup_with_pictures())
    expect(page.get_by_role("progressbar", name="Storing")).to_have_attribute("value", "2")
    studio.press("Cancel")
    page.evaluate("letGo()")
    until(page, f"!(await ({STORED})('media')).length")
    assert everything(studio) == before

    studio.bring_in("Restore a backup", "backup.json", backup_with_pictures())
    told(page, "The backup is restored.")
    saved = json.loads(studio.take_away("Save a backup"))
    assert (
        saved["pictures"]
        == json.loads(backup_with_pictures())["keepsakes"]["pick-a-part"]["pictures"]
    )


def test_either_button_takes_either_file_however_an_editor_saved_it(studio, page):
    studio.visit_grown_ups()
    studio.bring_in("Restore a backup", "deck.json", DECK.decode().encode("utf-16"))
    told(page, "The deck “At home” is ready to play.")
    studio.press("Own pictures")
    studio.bring_in("Open a deck file", "backup.json", backup_with_pictures())
    told(page, "The backup is restored.")
    expect(page.locator(".picture-tile")).to_have_count(5)


def test_a_file_arrives_although_the_screen_was_redrawn_behind_the_chooser(studio, page):
    studio.visit_grown_ups()
    with page.expect_file_chooser() as opened:
        page.get_by_text("Restore a backup").click()
    page.evaluate("speechSynthesis.onvoiceschanged({})")
    assert not opened.value.element.evaluate("(field) => field.isConnected")
    opened.value.set_files({"name": "deck.json", "mimeType": "application/json", "buffer": DECK})
    studio.press("Bring it in")
    told(page, "The deck “At home” is ready to play.")


def test_the_preview_names_a_child_who_is_added_with_nothing_else(studio, page):
    file = json.loads((SAMPLES / "child-v2.json").read_bytes())
    file["children"][0] |= {"name": "Ada", "records": {}}
    studio.visit_grown_ups()
    studio.bring("Restore a backup", "ada.json", json.dumps(file).encode())
    expect(page.locator("dialog.arrival dd").first).to_have_text("Ada")


def test_a_deck_keeps_its_name_and_what_another_tab_did_to_it(studio, page):
    studio.visit_library()
    studio.bring_in("Open a deck file", "deck.json", DECK)
    studio.open_tile("At home", "own-deck")
    other = Studio(page.context.new_page())
    other.page.goto("")
    other.visit_library()
    other.open_tile("At home", "own-deck")
    field = other.page.get_by_label("Deck name")
    field.fill("किताबें")
    field.blur()
    field.press("End")
    while field.input_value():
        field.press("Backspace")
    field.blur()
    expect(field).to_have_value("किताबें")
    with other.page.expect_download() as download:
        other.press("Save as a file")
    assert download.value.suggested_filename.endswith(".deck.json")

    studio.press("Our house", "Play")
    studio.reaches("setup")
    [deck] = studio.stored("decks")
    assert (deck["name"], deck["pictures"]) == (
        "किताबें",
        json.loads(DECK)["decks"][0]["pictures"][1:],
    )


def test_an_installed_ipad_app_saves_through_the_share_sheet(new_page):
    page = new_page(**ipad.OPTIONS)
    ipad.become_ipad(page, installed=True)
    page.goto("")
    studio = Studio(page)
    studio.visit_grown_ups()
    studio.press("Save a backup")
    page.wait_for_function("() => ipad.shared.length === 1")
    assert json.loads(page.evaluate("ipad.shared[0].text()"))["format"] == BACKUP["format"]

    # The first tap has been used up, as it is when packing takes more than a few seconds.
    page.get_by_role("button", name="Save a backup").dispatch_event("click")
    studio.press("Save or share")
    page.wait_for_function("() => ipad.shared.length === 2")
    assert page.evaluate("ipad.lostDownloads") == []
    assert page.locator(".notice").count() == 0
