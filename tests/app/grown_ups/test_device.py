"""This device, on the grown-ups' page: advice on installing, its files, and the check."""

import pytest

import ipad
from tablet import Tablet, voice

COUNT_PERSISTS = "window.persists = 0; navigator.storage.persist = async () => Boolean(++persists);"
YES, NO = "dialog.question .main", "dialog.question .pill:not(.main)"


@pytest.fixture
def open_ipad(new_page):
    """Opens the grown-ups' page on an iPad."""

    def open_ipad(*, installed, **options):
        page = new_page(**ipad.OPTIONS, **options)
        tablet = Tablet(page)
        ipad.become_ipad(page, installed=installed)
        page.add_init_script(COUNT_PERSISTS)
        tablet.launch("").visit_grown_ups()
        return tablet

    return open_ipad


def outcomes(tablet):
    tablet.until(".copyable")
    return tablet.page.eval_on_selector_all(".verdict", "all => all.map((e) => e.classList[1])")


def test_in_safari_it_advises_installing_and_says_when_a_file_needs_the_network(
    open_ipad, problems
):
    tablet = open_ipad(installed=False)
    assert "starts empty, so save a backup" in tablet.text(".sheets")
    assert tablet.page.evaluate("persists") == 0

    tablet.page.context.set_offline(True)
    tablet.tap("a[href='piece-by-piece.html']")
    tablet.until(".notice")
    assert "needs the network" in tablet.text(".notice")
    problems.clear()

    tablet.page.context.set_offline(False)
    with tablet.page.expect_download() as download:
        tablet.tap("a[href='piece-by-piece.html']")
    assert download.value.suggested_filename == "piece-by-piece.html"
    assert download.value.path().read_bytes().startswith(b"<!doctype html>")


def test_an_installed_ipad_gets_no_such_advice_and_passes_the_check(open_ipad, host):
    tablet = open_ipad(installed=True, base_url=host.url, service_workers="allow")
    page = tablet.page
    assert "Home Screen" not in tablet.text(".sheets")
    assert page.evaluate("persists") == 1
    page.get_by_text("Ready to play offline").locator("visible=true").wait_for()
    tablet.install_voices(voice("en-GB"))
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])

    tablet.press("stethoscope", "play")
    for question in ("chime", "voice", "save"):
        tablet.until(f"dialog[aria-label*={question}]")
        tablet.tap(YES)
        if (
            question == "voice"
        ):  # The clock must not run out of patience before the browser answers.
            page.wait_for_selector("dialog[aria-label*=save]")
    assert outcomes(tablet) == ["works"] * 5
    assert page.evaluate("ipad.heard.length")
    assert page.evaluate("ipad.shared.map(({ name }) => name)") == ["piece-by-piece-check.txt"]
    assert page.evaluate("ipad.lostDownloads") == []

    tablet.press("copy")
    tablet.until(".copyable [role=status]:not(:empty)")
    report = page.evaluate("navigator.clipboard.readText()")
    assert "Installed: True" in report and "Saving a file: works" in report


def test_each_failure_comes_with_advice(open_ipad):
    tablet = open_ipad(installed=False)
    tablet.page.evaluate("""() => {
      Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
    }""")
    tablet.press("speaker-high", "stethoscope", "play")
    tablet.page.wait_for_selector(".findings li:nth-child(3) .fails")  # Before the clock moves on.
    tablet.tap(NO)
    assert outcomes(tablet) == ["fails"] * 5
    advice = tablet.page.locator(".findings .note").all_text_contents()
    for text, word in zip(advice, ("muted", "muted", "space", "online", "Downloads"), strict=True):
        assert word in text
    assert "Storage: fails (refused: localStorage)" in tablet.text(".copyable")
