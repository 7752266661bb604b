"""Two games that differ only in cards nobody has seen must look and sound exactly alike."""

import re
from contextlib import contextmanager

import pytest

import positions
from tablet import TURN, voice

SNAPSHOT_WORKER = r"/(snapshot-worker\.js|python\.js|pyodide\.mjs|pyodide\.asm\.js)$"
RECORD = """() => {
  window.frames_ = [];
  clock.onTick = () => frames_.push(document.querySelector("#stage").innerHTML);
}"""


@contextmanager
def watched(tablet, save):
    """Every state of the page, and all that is said, from the position on."""
    requests, trace = [], {}

    def note(request):
        requests.append(request.url)

    tablet.resume(save)
    tablet.wait(5)
    tablet.install_voices(voice("en-GB"))
    tablet.page.evaluate(RECORD)
    tablet.page.on("request", note)
    yield trace
    tablet.until(TURN)
    tablet.page.remove_listener("request", note)
    pages = (re.sub(r' data-on-\w+="\d+"', "", page) for page in tablet.page.evaluate("frames_"))
    # Stars that scatter are placed by where an animation happens to be.
    pages = (re.sub(r'(<div class="(burst|flyer)"[^>]*?) style="[^"]*"', r"\1", p) for p in pages)
    # Monsters fidget at random, and a style comes at no fixed place among the attributes.
    pages = (re.sub(r' style="(transform|touch-action)[^"]*"', "", page) for page in pages)
    trace |= {"pages": list(dict.fromkeys(pages)), "said": [line["text"] for line in tablet.said]}
    shown = "".join(trace["pages"])
    background = re.compile(f"/fonts/|/app/icon|{SNAPSHOT_WORKER}")
    assert [url for url in requests if url not in shown and not background.search(url)] == []
    assert trace["said"]


def test_face_down_cards_leave_no_trace(tablet):
    traces = []
    for large, small in (
        ((0, 1, 2), (0, 1, 2, 3, 4, 5, 6, 7, 8)),
        ((0, 2, 1), (0, 1, 2, 7, 6, 3, 5, 4, 8)),
    ):
        save = positions.pictures(order=[large, small], auto_collect=True)
        with watched(tablet, save) as trace:
            for place in (8, 0, 1, 2):  # a miss, then a whole set, which shuffles everything
                tablet.make("large 0")
                tablet.make(f"small {place}")
        traces.append(trace)
    assert "All the cards get mixed up!" in traces[0]["said"]
    assert traces[0] == traces[1]


def test_a_computers_hand_leaves_no_trace(tablet):
    traces = []
    for hand, draw in (("pink-head wild take-body", "wild"), ("take-head wild wild", "pink-head")):
        cards = f"blue-head blue-body green-body {hand} orange-head green-head {draw}"
        with watched(tablet, positions.monsters(cards, seats="person,easy")) as trace:
            tablet.make("draw")
            tablet.make("place blue-head")
        traces.append(trace)
    assert "Pip gets a head!" in traces[0]["said"]
    assert traces[0] == traces[1]


def test_a_hand_shows_only_between_its_owners_tap_and_the_end_of_the_turn(tablet):
    traces = []
    for mine, drawn, theirs in (
        ("wild take-body", "green-body", "pink-head pink-body scientist"),
        ("orange-body take-head", "wild", "green-head wild take-left-leg"),
    ):
        save = positions.monsters(f"blue-head {mine} {theirs} orange-head {drawn}")
        with watched(tablet, save) as trace:
            tablet.wait(10)
            tablet.make("draw")
            tablet.until(TURN)
            tablet.wait(10)  # long enough to be reminded what to do
            tablet.make("place blue-head")
        traces.append(trace)
    assert traces[0]["said"] == traces[1]["said"]

    def public(trace):
        """The live region throughout, and the whole page while covered or once the turn is over."""
        pages = trace["pages"]
        logs = [re.search(r'role="log".*?</div>', page)[0] for page in pages]
        shut = [page for page in pages if "hand-cover" in page or "Tiger, your" in page]
        return list(dict.fromkeys(logs)), shut

    (logs, shut), twin = map(public, traces)
    assert len(shut) > 2
    assert (logs, shut) == twin
    assert traces[0]["pages"] != traces[1]["pages"]


@pytest.mark.parametrize("interruption", [("pause", "play"), ("pause", "arrow-u-up-left")])
def test_a_pause_or_an_undo_covers_the_hand_again(tablet, interruption):
    cards = "blue-head blue-body wild pink-head pink-body scientist orange-head green-head"
    tablet.resume(positions.monsters(cards, "draw", "place blue-head"))
    tablet.tap("[data-tap=cover]")
    tablet.until("[data-tap=draw]")
    assert tablet.count('[aria-label*="Scientist"]')
    for button in interruption:
        tablet.press(button)
        assert not tablet.count('[aria-label*="Scientist"], [aria-label*="Wild"]')
    tablet.until(TURN)
    assert tablet.offered() == ["cover"]


def test_a_lesson_about_a_secret_card_is_not_announced(tablet):
    cards = "wild blue-head blue-body pink-head pink-body green-head green-body orange-head"
    save = positions.monsters(cards, "draw")
    save.from_link = False
    tablet.resume(save)
    tablet.install_voices(voice("en-GB"))
    tablet.tap("[data-tap=cover]")
    tablet.until(".lesson")
    assert "Wild" in tablet.text(".lesson")
    assert "Wild" not in tablet.text("[role=log], [role=status], [role=alert], [aria-live]")
    tablet.until(TURN)
    assert "Wild" not in str(tablet.said)
