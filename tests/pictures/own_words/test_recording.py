"""A family records its own words, sends them, and hears them in play."""

import json

import pytest

import positions
from tablet import CHILD, PICK, Tablet, on_home
from tests.samples import SAMPLES
from tools.browser import until

SAMPLE = SAMPLES / "words-v1.json"
SAYS_A_WORD = """() => {
  navigator.mediaDevices.getUserMedia = async () => {
    const context = new AudioContext();
    const [hum, output] = [context.createOscillator(), context.createMediaStreamDestination()];
    hum.connect(output);
    hum.start(0.2);
    hum.stop(0.8);
    const quiet = new ConstantSourceNode(context, { offset: 0 });
    quiet.connect(output);
    quiet.start();
    return output.stream;
  };
}"""
NOTE_LENGTHS = """() => {
  window.lengths = [];
  const { decodeAudioData } = OfflineAudioContext.prototype;
  OfflineAudioContext.prototype.decodeAudioData = function (data) {
    lengths.push(data.byteLength);
    return decodeAudioData.call(this, data);
  };
}"""
RECORD_KEYS = """() => new Promise((done) => {
  indexedDB.open("piece-by-piece-pictures").onsuccess = ({ target: { result } }) => {
    const request = result.transaction("records").objectStore("records").getAllKeys();
    request.onsuccess = () => (result.close(), done(request.result));
  };
})"""
SAMPLE_BYTES = 44 + 2400
"""The size of each recording in the sample."""


def visit(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("microphone")
    tablet.reaches("own-words")


def saved_file(tablet, button):
    with tablet.page.expect_download() as download:
        tablet.tap(button)
        tablet.wait(1)
    return download.value.path()


def test_one_tap_records_a_word_plays_it_and_brings_the_next(new_page):
    page = new_page()
    page.goto("")
    page.wait_for_selector("[data-screen=home]")
    page.click("#home button:has(.icon-gear-six)")
    first, second = map(int, page.inner_text(".gate .sum").strip(" =").split("×"))
    page.fill(".gate input", str(first * second))
    page.keyboard.press("Enter")
    page.evaluate(SAYS_A_WORD)
    for button in "Our own words", "Add a language":
        page.get_by_role("button", name=button).click()
    page.fill("dialog input", "<b>Sylheti</b>")
    page.click(".languages .pill")
    page.fill(".recorder input", "faki")
    for following in "the nest", "the branch":
        page.click(".microphone")
        page.get_by_role("heading", name=following).wait_for()
    page.click(".recorder .header > button")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    file = json.loads(download.value.path().read_bytes())
    (language,) = file["device"]["own-words"]["languages"].values()
    assert language["name"] == "<b>Sylheti</b>"
    assert {key: word["text"] for key, word in language["words"].items()} == {
        "bird": "faki",
        "nest": None,
    }
    assert [0.6 < len(each["sound"]) / 16_000 < 1.4 for each in file["sounds"]] == [True, True]


@pytest.fixture
def tablet(new_page):
    """A tablet of its own, as these tests fill its database."""
    tablet = Tablet(new_page(has_touch=True)).launch("")
    tablet.have(CHILD)
    tablet.page.evaluate(NOTE_LENGTHS)
    visit(tablet)
    assert tablet.bring_in(SAMPLE) == "The words are on this device now."
    yield tablet
    tablet.leave()


def hear_the_bird(tablet):
    tablet.resume(positions.pictures("large 0"))
    tablet.make("small 0")
    until(tablet.page, f"(await clock.pass(200), lengths.includes({SAMPLE_BYTES}))")


def test_words_that_were_sent_become_the_second_language_and_outlast_a_launch(tablet):
    tablet.until("[role=switch][aria-checked=true]")
    tablet.launch()
    tablet.page.evaluate(NOTE_LENGTHS)
    hear_the_bird(tablet)
    assert "the bird" in tablet.text("[role=log]")
    assert tablet.text("[role=log] .second").startswith("faki")


def test_own_words_are_said_over_the_first_language_and_their_scenes_are_dealt(tablet):
    tablet.until("[role=switch][aria-checked=true]")
    tablet.tap("[role=switch][aria-checked=false]")
    tablet.teach(PICK, "warm-up")
    tablet.go_home()
    tablet.tap(on_home(PICK, ".cover"))
    tablet.reaches("table")
    assert sorted(tablet.saved(PICK).pictures) == ["nest", "party", "pond"]
    hear_the_bird(tablet)
    assert "faki" not in tablet.text("[role=log]")


def test_recording_goes_on_after_the_words_that_were_only_typed(tablet):
    tablet.tap("[data-language^=x-] button:has(.icon-microphone)")
    tablet.reaches("recorder")
    assert tablet.text(".recorder .count").startswith("11 of")


def test_one_word_of_the_language_in_use_can_be_changed(tablet):
    tablet.press("plus")
    tablet.tap("dialog [data-language=en]")
    tablet.until(".picture-tile")
    tablet.page.fill(".finder input", "the bird")
    tablet.tap(".picture-tile")
    tablet.until(".recorder input")
    tablet.page.fill(".recorder input", "birdie")
    tablet.tap(".recorder .header > button")
    tablet.until(".picture-tile .note:not(:empty)")
    hear_the_bird(tablet)
    assert "birdie" in tablet.text("[role=log]")


def test_a_backup_holds_the_words_and_deleting_them_erases_their_sounds(tablet):
    tablet.press("arrow-fat-left")
    backup = saved_file(tablet, ".sheet:has(input[type=file]) button:has(.icon-download-simple)")
    assert json.loads(backup.read_bytes())["sounds"] == json.loads(SAMPLE.read_bytes())["sounds"]
    tablet.press("microphone", "trash")
    tablet.tap("dialog .main")
    tablet.until(".own-words:not(:has([data-language]))")
    assert not [key for key in tablet.page.evaluate(RECORD_KEYS) if key.startswith("sound:")]
    tablet.bring_in(backup)
    hear_the_bird(tablet)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"ID3" + bytes(5000), "was not made by this app"),
        (SAMPLE.read_bytes().replace(b"UklGR", b"AAAAA"), "“sounds” entry"),
        (b'{"sounds":[{"sound":"' + b"A" * 21_000_000, "larger than 20 MB"),
    ],
    ids=["an MP3", "damaged", "too large"],
)
def test_a_file_of_another_kind_or_too_large_is_refused_with_its_cause(tablet, content, cause):
    file = {"name": "words.json", "mimeType": "application/json", "buffer": content}
    assert cause in tablet.bring_in(file)
