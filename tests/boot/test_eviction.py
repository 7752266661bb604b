"""A browser may empty the offline cache at any time."""

import pytest

from launches import EVICT, install, is_next_release, next_release, relaunch, resume
from player import link, wait_for_screen, wait_for_turn

MARK = ".offline-ready:visible"


@pytest.fixture
def page(new_page, host):
    page = new_page(base_url=host.url, service_workers="allow")
    install(page)
    page.wait_for_selector(MARK)
    return page


def forget_downloads(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_a_launch_refills_the_cache_and_the_next_needs_no_server(page, host):
    page.evaluate(EVICT, ".")
    page = relaunch(page)
    page.wait_for_selector(MARK)
    forget_downloads(page)
    host.stop()
    wait_for_turn(relaunch(page, link("pick-a-part")))


def test_the_mark_goes_while_files_are_missing_and_comes_back_with_them(page, host, problems):
    art = host.site.pop("vendor/art.json")
    page.evaluate(EVICT, "art.json|page.js")
    resume(page)
    page.wait_for_selector(MARK, state="detached")

    host.site["vendor/art.json"] = art
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_selector(MARK)
    for name in ("vendor/art.json", "boot/page.js"):
        assert page.evaluate(
            "(name) => caches.match(name, { ignoreSearch: true }).then(Boolean)", name
        )
    problems.clear()


@pytest.mark.parametrize("evicted", [".", "art.json"], ids=["all", "one file"])
def test_a_link_starts_when_the_host_has_only_a_newer_release(page, host, content, evicted):
    page.evaluate(EVICT, evicted)
    if evicted == ".":  # Otherwise the browser's own cache still has the old release.
        forget_downloads(page)
    host.site = next_release(content)
    page = relaunch(page, link("pick-a-part"))
    wait_for_turn(page)
    assert is_next_release(page)


def test_with_no_server_a_launch_makes_do_with_what_is_left(page, host):
    page.evaluate(EVICT, "licences")
    host.stop()
    page = relaunch(page)
    wait_for_screen(page, "home")
    assert page.locator(MARK).count() == 0
