"""Notices go by themselves where children are, and never hide behind a dialog."""

import ipad
import positions
from tablet import CHILD, PICK, Tablet
from tests.samples import SAMPLES


def open_deck(tablet):
    tablet.page.get_by_label("Restore a backup").set_input_files(SAMPLES / "deck-v1.json")
    tablet.tap("dialog.arrival .main")
    tablet.until(".notice.good-news")


def test_good_news_goes_by_itself_and_never_lies_over_a_game(tablet):
    tablet.resume(positions.pictures())
    tablet.press("pause")
    tablet.visit_grown_ups()
    open_deck(tablet)
    tablet.wait(10)
    assert not tablet.count(".notice")
    open_deck(tablet)
    tablet.press("arrow-fat-left")
    tablet.reaches("table")
    assert not tablet.count(".notice")


def test_a_problem_waits_for_a_grown_up_and_not_for_a_child(tablet):
    tablet.store(f"game:{PICK}", "{")
    tablet.go_home()
    tablet.visit_grown_ups()
    tablet.wait(100)
    assert "set aside" in tablet.text(".notice")
    tablet.press("arrow-fat-left")
    tablet.wait(31)
    assert not tablet.count(".notice")


def test_a_notice_shows_in_the_dialog_that_is_open_and_outlasts_it(tablet):
    tablet.resume(positions.pictures())
    tablet.press("pause")
    tablet.store("settings", "{ damaged while paused")
    tablet.page.evaluate("dispatchEvent(new Event('storage'))")
    assert "set aside" in tablet.text("dialog .notice")
    tablet.press("play")
    tablet.until("body > .notice")


def test_safari_tells_a_grown_up_once_to_install_and_where_links_belong(new_page):
    page = new_page(**ipad.OPTIONS)
    ipad.become_ipad(page, installed=False)
    tablet = Tablet(page).launch("")
    assert not tablet.count(".notice")
    page.evaluate("navigator.storage.persist = async () => (window.asked = true), null")
    tablet.have(CHILD)
    tablet.go_home()
    assert "Open a link" in tablet.text(".notice") and "install the app" in tablet.text(".notice")
    assert page.evaluate("window.asked")
    tablet.tap(".notice.can-wait button")
    assert not tablet.launch().count(".notice")
