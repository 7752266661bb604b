"""A game that is shown before Python is up is true, and the first tap on it is played."""

import pytest
from playwright.sync_api import expect

from engine.records import dump
from family.bedtime.clock import Bedtime
from family.lock.lock import Lock
from launches import install
from player import link, moves, wait_for_turn
from storage.playing import Playing

PICK = link("pick-a-part", seats="person,person", pace="quick")
HOLD_PYTHON = """
  window.allowed ??= new Promise((resolve) => (window.startPython = resolve));
  const { compileStreaming } = WebAssembly;
  WebAssembly.compileStreaming = (response) => allowed.then(() => compileStreaming(response));
"""
KEPT = "piece-by-piece:snapshot:table:pick-a-part"
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
HAS_DECIDED = "() => boot.drawings"


@pytest.fixture
def page(new_page):
    page = new_page(service_workers="allow")
    install(page, PICK)
    wait_for_turn(page)
    return page


def launch_without_python(page):
    page.add_init_script(HOLD_PYTHON)
    page.reload()
    page.wait_for_function(HAS_DECIDED)


def store(page, name, value):
    entry = [f"piece-by-piece:device:{name}", dump(value.record())]
    page.evaluate("([key, text]) => (localStorage[key] = text)", entry)


def test_a_table_shows_as_it_was_left_and_its_first_tap_is_played(page):
    page.click("[data-tap='large 1']")
    page.wait_for_selector("[data-tap='small 2']")
    cards = page.eval_on_selector_all(".place", BOXES)
    launch_without_python(page)
    assert page.eval_on_selector_all(".stand-in .place", BOXES) == cards
    expect(page.locator(".stand-in [data-state=open] .face img")).to_be_visible()
    assert not page.locator("[data-tap]").count()
    for card in "Small card 9", "Small card 8":
        page.click(f".stand-in [aria-label='{card}']", force=True)
    expect(page.locator(".landed")).to_have_attribute("aria-label", "Small card 9")
    page.evaluate("startPython()")
    page.wait_for_selector(".place[aria-label^='Small card 9: ']")
    assert moves(page) == 2
    assert not page.locator(".stand-in").count()


def another_tab_moves(page):
    with page.context.new_page() as other:
        other.goto("")
        wait_for_turn(other)
        other.evaluate("standIn.note = () => {}")
        other.click("[data-tap='large 0']")
        other.wait_for_selector("[data-tap^=small]")


def another_child_plays(page):
    store(page, "playing", Playing("0123456789ab", "pick-a-part"))
    page.evaluate("sessionStorage.clear()")


@pytest.mark.parametrize(
    "change",
    [
        another_tab_moves,
        another_child_plays,
        lambda page: store(page, "lock", Lock(is_on=True, hidden=("pick-a-part",))),
        lambda page: store(page, "bedtime", Bedtime(1, 2, 2**40, tucked_in=True)),
        lambda page: page.set_viewport_size({"width": 400, "height": 700}),
    ],
    ids=["a later move", "another child", "the lock", "bedtime", "turning the device"],
)
def test_no_table_is_shown_that_may_not_be_the_true_one(page, change):
    page.evaluate("standIn.keep()")
    page.evaluate("standIn.note = () => {}")
    change(page)
    launch_without_python(page)
    assert not page.locator(".stand-in.table .place").count()


def test_a_secret_hand_is_neither_shown_nor_kept(page):
    page.goto(link("make-a-monster", seats="person,person", pace="quick"))
    page.click("[data-tap=cover]")
    page.click("[data-tap=draw]")
    card = page.wait_for_selector(".held[data-tap]").get_attribute("aria-label")
    launch_without_python(page)
    expect(page.locator(".stand-in .monsters")).to_be_visible()
    assert not page.locator(".stand-in :is(.hand, .small-hand) > *").count()
    assert card not in page.evaluate("JSON.stringify(localStorage)")


def test_an_early_tap_on_a_cover_shows_its_table_or_a_deal(page):
    page.click(".bar button")
    page.click("dialog .icon-house")
    page.wait_for_selector("[data-screen=home]")
    for game, stand_in in ("pick-a-part", ".table"), ("make-a-monster", ".first-deal"):
        launch_without_python(page)
        page.click(f"[data-game={game}] .cover")
        expect(page.locator(f".stand-in{stand_in}")).to_be_visible()
    page.evaluate("startPython()")
    page.wait_for_selector(".screen.make-a-monster [data-tap]")
    assert not page.locator(".stand-in").count()


def test_a_kept_table_goes_when_any_child_is_deleted(tablet):
    _mia, tom = tablet.enrol("Mia", "Tom")
    tablet.start("pick-a-part")
    tablet.go_home()
    assert KEPT in tablet.page.evaluate("Object.keys(localStorage)")
    tablet.visit_grown_ups()
    tablet.press("users-three")
    tablet.tap("button.child:nth-child(2)")
    tablet.press("trash")
    tablet.tap("dialog .main")
    tablet.reaches("children")
    assert tom not in tablet.children
    assert KEPT not in tablet.page.evaluate("Object.keys(localStorage)")


def test_a_table_goes_if_the_device_is_turned_before_python_is_up(page):
    launch_without_python(page)
    expect(page.locator(".stand-in")).to_be_visible()
    page.set_viewport_size({"width": 400, "height": 700})
    expect(page.locator(".stand-in")).to_be_hidden()
