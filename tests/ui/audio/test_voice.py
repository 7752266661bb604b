"""Our own voice: which source speaks, and how its packs are fetched and kept."""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

import positions
import voice_packs
from engine.records import dump
from family.children.recorded_names import read_guest_names
from launches import install, next_release, relaunch, resume
from pictures.scenes import SCENES
from player import link, wait_for_screen
from storage.contents import BACKUP
from storage.settings import Settings
from storage.setups import Setups
from tablet import CHILD, MONSTER, PICK, PREFIX, TURN, Tablet, voice
from tablet_fixtures import FORGET
from tests.samples import SAMPLES
from tools.browser import until
from tools.build import release
from tools.pages_host import PagesHost
from tools.voice import packs

NEST = SCENES["nest"].title
A_MISS = "large 0", "small 8"
MISSED = [NEST, "the table", "That is not in this picture."]
ENGLISH, SPANISH = "vendor/voices/en.pack", "vendor/voices/es.pack"
NAMES = (SAMPLES / "names-v1.json").read_text("utf-8")
MARK = "[data-screen=home] .offline-ready:not([hidden])"
HUMMING_MICROPHONE = """() => {
  navigator.mediaDevices.getUserMedia = async () => {
    window.microphone = new AudioContext();
    const hum = microphone.createOscillator();
    const output = microphone.createMediaStreamDestination();
    hum.connect(output);
    hum.start();
    return output.stream;
  };
}"""


def with_packs(page):
    tablet = Tablet(page)
    page.add_init_script(path=voice_packs.SCRIPT)
    return tablet


def has_kept(tablet, pack):
    until(tablet.page, f"(await clock.pass(1), await caches.match('{pack}'))")


@pytest.fixture(scope="module")
def speaking_tablet(chromium, url):
    with chromium.new_context(base_url=url, has_touch=True, service_workers="block") as context:
        tablet = with_packs(context.new_page()).launch("")
        has_kept(tablet, ENGLISH)
        yield tablet


@pytest.fixture
def tablet(speaking_tablet, watch, url):
    stop_watching = watch(speaking_tablet.page.context, url)
    speaking_tablet.paint(False)
    speaking_tablet.have(CHILD)
    yield speaking_tablet
    speaking_tablet.leave()
    speaking_tablet.page.evaluate(FORGET)
    speaking_tablet.prefer()
    stop_watching()


def listen(tablet):
    """From now on, with a device that has a voice of its own too."""
    tablet.until(TURN)
    tablet.wait(3)
    tablet.install_voices(voice("en-US"))
    tablet.page.evaluate("clips.length = 0")


def miss(tablet, save=None):
    tablet.resume(save or positions.pictures(auto_collect=True))
    listen(tablet)
    for move in A_MISS:
        tablet.make(move)
    tablet.until(TURN)
    tablet.wait(3)


def played(tablet):
    return voice_packs.texts_of(tablet.page.evaluate("clips"))


def read_by_device(tablet):
    return [line["text"] for line in tablet.said]


def with_zoe():
    save = positions.pictures(auto_collect=True)
    return replace(save, seats=(save.seats[0], replace(save.seats[1], name="zoë")))


def test_clips_play_one_at_a_time_and_call_a_typed_name_by_its_animal(tablet):
    miss(tablet, with_zoe())
    assert played(tablet) == [*MISSED, "Tiger", "It’s your turn!"]
    assert tablet.text(".caption").endswith("zoë, your turn!")
    assert read_by_device(tablet) == []
    clips = tablet.page.evaluate("clips")
    assert all(a["start"] + 1000 * a["seconds"] < b["start"] for a, b in pairwise(clips))
    assert all(0.2 < clip["peak"] < 1 for clip in clips)


def test_a_recorded_name_comes_before_our_clip(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    backup = {"format": BACKUP, "version": 2, "children": [], "pictures": [], "decks": []}
    backup["device"] = {"guest-names": json.loads(NAMES)}
    tablet.bring_in({"name": "names.json", "mimeType": "", "buffer": dump(backup).encode()})
    miss(tablet, with_zoe())
    assert played(tablet) == [*MISSED, "a recording", "It’s your turn!"]


def test_a_grown_up_can_prefer_the_devices_voice_which_reads_typed_names(tablet):
    tablet.install_voices(voice("en-US"))
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("smiley")
    miss(tablet, with_zoe())
    assert (played(tablet), read_by_device(tablet)) == ([], [*MISSED, "zoë, your turn!"])
    tablet.install_voices()
    tablet.make("large 0")
    assert played(tablet) == [NEST]


def test_the_second_language_speaks_from_its_own_pack(tablet):
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.select_language("es", second=True)
    has_kept(tablet, SPANISH)
    miss(tablet)
    assert played(tablet)[2:4] == ["the table", "la mesa"]
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.select_language("", second=True)


@pytest.mark.parametrize("game", [PICK, MONSTER])
def test_no_line_of_a_game_is_left_to_the_device(tablet, game):
    tablet.resume(positions.pictures() if game == PICK else positions.short_race())
    listen(tablet)
    tablet.play(game)
    tablet.wait(10)
    assert len(played(tablet)) > 5
    assert read_by_device(tablet) == []


def test_a_grown_up_records_a_name_and_it_is_in_the_backup(tablet, tmp_path):
    page = tablet.page
    tablet.keep(Setups({PICK: with_zoe().setup}))
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.press("users-three")
    page.evaluate(HUMMING_MICROPHONE)
    tablet.choose("Record the name")
    until(page, "(await clock.pass(0), window.microphone?.currentTime > 0.6)")
    assert tablet.text("dialog p") == "Say “zoë” now."
    tablet.press("stop")
    tablet.until("[aria-label=Listen]")

    def in_the_backup():
        tablet.press("arrow-fat-left")
        tablet.reaches("grown-ups")
        with page.expect_download() as download:
            tablet.press("download-simple")
        tablet.press("users-three")
        return read_guest_names(
            json.loads(download.value.path().read_bytes())["device"]["guest-names"]
        )

    assert in_the_backup().sound("Zoë")
    tablet.choose("Remove the recording")
    tablet.until("[aria-label='Record the name']")
    assert in_the_backup().sounds == {}


@pytest.mark.parametrize("fault", ["missing", "cut short", "one clip unreadable"])
def test_a_bad_pack_leaves_the_lines_to_the_device_in_silence(new_page, content, problems, fault):
    spoiled = packs.load(packs.path_of("en"))[NEST].sound
    unreadable = content[ENGLISH].replace(spoiled, bytes(len(spoiled)))
    site = release(content | {ENGLISH: unreadable})
    if fault == "missing":
        del site[ENGLISH]
    elif fault == "cut short":
        site[ENGLISH] = unreadable[:-1]
    with PagesHost(site) as host:
        tablet = with_packs(new_page(base_url=host.url, has_touch=True)).launch("")
        tablet.have(CHILD)
        if fault == "one clip unreadable":
            has_kept(tablet, ENGLISH)
        miss(tablet)
    assert read_by_device(tablet)[0] == NEST
    call = ["Tiger", "It’s your turn!"] if fault == "one clip unreadable" else ["Tiger, your turn!"]
    assert [*read_by_device(tablet), *played(tablet)] == [*MISSED, *call]
    assert tablet.count(".notice") == 0
    problems[:] = [problem for problem in problems if ENGLISH not in problem]


def test_only_packs_in_use_are_kept_the_mark_counts_them_and_no_update_waits(
    new_page, host, content, problems
):
    page = new_page(base_url=host.url, service_workers="allow")
    settings = dump(Settings(second_language="es").record())
    page.context.add_init_script(
        f"localStorage['{PREFIX}device:settings'] ??= {json.dumps(settings)}"
    )
    page.context.add_init_script(voice_packs.NO_DEVICE_VOICE)
    page.context.add_init_script(path=voice_packs.SCRIPT)
    host.cut_off = SPANISH
    install(page)
    until(page, f"await caches.match('{ENGLISH}')")
    assert page.locator(MARK).count() == 0
    host.cut_off = None
    resume(page)
    page.wait_for_selector(MARK)
    assert {name for name, _ in host.sent if name.endswith(".pack")} == {ENGLISH, SPANISH}

    # The next release's English pack never arrives, and the last one's goes on speaking.
    host.site = next_release(content | {ENGLISH: content[ENGLISH] + b"\0"})
    host.cut_off = ENGLISH
    with page.expect_navigation():
        resume(page)
    wait_for_screen(page, "home")
    host.stop()
    page = relaunch(page, link(PICK, pace="quick"))
    page.click("[data-tap]")
    until(page, "clips.length")
    assert voice_packs.texts_of(page.evaluate("clips"))[0] in packs.load(packs.path_of("en"))
    problems.clear()
