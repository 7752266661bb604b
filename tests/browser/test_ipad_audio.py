"""Sound on an iPad in silent mode, under the rules in ipad/audio.js."""

import pytest

from ipad import OPTIONS, become_ipad
from tablet import PICK, Tablet

CARD = ".board [data-tap]"
EMPTY_PAGE = '<link rel="icon" href="data:,">'
GO_AWAY_AND_COME_BACK = """() => {
  for (const hidden of [true, false]) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }
}"""


@pytest.fixture
def ipad(new_page):
    page = new_page(**OPTIONS)
    become_ipad(page)
    return Tablet(page)


def deal(ipad):
    ipad.start(PICK, seats="person,person", pace="normal")


def hears_a_card(ipad):
    deal(ipad)
    ipad.page.evaluate("ipad.heard.length = 0")
    ipad.tap(CARD)
    return ipad.page.wait_for_function("() => ipad.heard.length").json_value()


def open_contexts(ipad):
    return ipad.page.evaluate("ipad.audioContexts.filter((each) => each.state != 'closed').length")


def test_sound_starts_with_the_first_tap_and_comes_back_after_any_break(ipad):
    ipad.launch("")
    deal(ipad)
    assert ipad.page.evaluate("ipad.heard") == []
    assert hears_a_card(ipad)

    for disturbance in (GO_AWAY_AND_COME_BACK, "ipad.interruptAudio()"):
        ipad.page.evaluate(disturbance)
        assert hears_a_card(ipad), disturbance
        assert open_contexts(ipad) == 1

    # A muted game must let go of the speaker, or it would keep a grown-up's music stopped.
    ipad.prefer(muted=True)
    deal(ipad)
    ipad.tap(CARD)
    assert open_contexts(ipad) == 0


def test_the_model_is_as_strict_as_it_says(ipad, url):
    page = ipad.page
    page.route(url, lambda route: route.fulfill(content_type="text/html", body=EMPTY_PAGE))
    page.goto(url)
    page.evaluate("""() => {
      window.context = new AudioContext();
      window.beep = async () => {
        new AudioBufferSourceNode(context, { buffer: context.createBuffer(1, 1, 48000) }).start();
        await new Promise((done) => setTimeout(done));
        return [context.state, ipad.heard.length];
      };
      onclick = () => context.resume();
      context.resume();
    }""")
    assert page.evaluate("beep()") == ["suspended", 0]
    page.mouse.click(20, 20)
    assert page.evaluate("beep()") == ["running", 0]

    page.evaluate("navigator.audioSession.type = 'playback'")
    assert page.evaluate("beep()") == ["running", 1]
    microphone = "navigator.mediaDevices.getUserMedia({ audio: true }).catch((error) => error.name)"
    assert page.evaluate(microphone) == "InvalidStateError"

    page.evaluate(GO_AWAY_AND_COME_BACK)
    stopped_at = page.evaluate("context.currentTime")
    page.mouse.click(20, 20)
    assert page.evaluate("beep()") == ["running", 1]
    assert page.evaluate("context.currentTime") == stopped_at
