"""Sound on an iPad in silent mode, under the rules in ipad/audio.js."""

import pytest

from ipad import OPTIONS, become_ipad
from page_python import run_python
from tablet import PICK, Tablet

CARD = ".board [data-tap]"
EMPTY_PAGE = '<link rel="icon" href="data:,">'
GO_AWAY_AND_COME_BACK = """() => {
  for (const hidden of [true, false]) {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }
}"""

NOTE_STARTS = "() => { window.starts = 0; AudioBufferSourceNode.prototype.start = () => starts++; }"
FIND_SOUND = """
import gc
from ui.audio.sound import Sound
gc.unfreeze()
[sound] = (each for each in gc.get_objects() if type(each) is Sound)
"""
WHILE_RECORDING = """
from js import navigator
with sound.microphone_in_use():
    sound.unlock()
    sound.play("pop")
    session = navigator.audioSession.type
session
"""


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


def test_each_effect_differs_a_little_and_none_plays_into_the_microphone(ipad):
    ipad.launch("")
    run_python(ipad.page, FIND_SOUND)
    assert not run_python(ipad.page, "await sound.is_working()")
    ipad.tap("h1")
    for count in range(1, 5):
        ipad.wait(0.1)
        run_python(ipad.page, "sound.play('pop'); sound.play('pop')")
        ipad.page.wait_for_function("(count) => ipad.heard.length >= count", arg=count)
    pitches = ipad.page.evaluate("ipad.heard.map((each) => each.pitch)")
    assert len(pitches) == len(set(pitches)) == 4
    assert all(0.9 < pitch < 1.1 for pitch in pitches)

    ipad.wait(0.1)
    ipad.page.evaluate(NOTE_STARTS)
    assert run_python(ipad.page, WHILE_RECORDING) == "auto"
    assert ipad.page.evaluate("[navigator.audioSession.type, starts]") == ["playback", 0]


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
