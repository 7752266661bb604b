"""Offline use and updates, which begin after the first visit."""

import ipad
from engine.records import dump
from launches import (
    RESUME,
    SNAPSHOT_COUNT,
    install,
    is_next_release,
    next_release,
    relaunch,
    resume,
)
from player import link, moves, play_to_the_end, tap, wait_for_screen
from storage.settings import Settings
from studio import SAVE_KEY
from tools.browser import SNAPSHOT_KEPT, UPDATE_WAITING, until
from tools.build import release

NOTE_MESSAGES = """() => {
  const send = ServiceWorker.prototype.postMessage;
  window.messages = [];
  ServiceWorker.prototype.postMessage = function (message) {
    messages.push(message);
    send.call(this, message);
  };
}"""


def test_after_one_visit_an_ipad_plays_from_the_snapshot_with_no_server(
    playwright, chromium_options, host, watch, tmp_path
):
    def open_browser():
        context = playwright.chromium.launch_persistent_context(
            tmp_path, base_url=host.url, **ipad.OPTIONS, **chromium_options
        )
        ipad.become_ipad(context, installed=True)
        watch(context, host.url)
        return context

    def deal(page):
        page = relaunch(page, "?from=teacher" + link("pick-a-part", seed=None))
        assert page.evaluate("started") == "snapshot"
        return page, page.evaluate(f"JSON.parse(localStorage[{SAVE_KEY}]).seed")

    with open_browser() as context:
        page = context.pages[0]
        install(page)
        until(page, SNAPSHOT_KEPT)
        context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert sum(name.endswith(".wasm") for name, _ in host.sent) == 1
    host.stop()

    with open_browser() as context:
        page, first_seed = deal(context.pages[0])
        page, second_seed = deal(page)
        assert first_seed != second_seed

        page.goto("?from=teacher" + link("make-a-monster", help="2,2"))
        page.wait_for_selector(".screen.make-a-monster")
        play_to_the_end(page)
        unused = [name for name in host.site if name.endswith(".woff2")]
        fetch_all = "(names) => Promise.all(names.map(async (name) => (await fetch(name)).ok))"
        assert all(page.evaluate(fetch_all, unused))


def test_only_the_languages_in_use_are_kept_and_an_update_brings_them_along(
    new_page, host, content
):
    page = new_page(base_url=host.url, service_workers="allow")
    settings = dump(Settings(language="pl", second_language="gu").record())
    page.add_init_script(f"localStorage['piece-by-piece:device:settings'] = {settings!r}")
    install(page)
    sent = {name for name, _ in host.sent if name.startswith(("vendor/locales", "vendor/words"))}
    assert sent == {"vendor/locales/pl.mo", "vendor/words/pl.json", "vendor/words/gu.json"}
    host.site = release(content | {"vendor/words/gu.json": b'{"cat": "new"}'})
    with page.expect_navigation():
        resume(page)
    page.wait_for_selector("[data-screen=home]")
    host.stop()
    page.reload()
    page.wait_for_selector("html[lang=pl] [data-screen=home]")
    assert page.evaluate("fetch('vendor/words/gu.json').then((r) => r.json())") == {"cat": "new"}
    assert not page.locator(".notice").count()


def test_an_update_fetches_only_what_changed_and_waits_for_every_game_to_pause(
    new_page, host, content
):
    page = new_page(base_url=host.url, service_workers="allow", snapshot=True)
    install(page, link("pick-a-part", seats="person,person"))
    page.evaluate("caches.open('another-project').then((cache) => cache.put('/x', new Response()))")
    until(page, f"{SNAPSHOT_KEPT} && await caches.match('vendor/voices/en.pack')")
    host.site, host.sent = next_release(content), []
    resume(page)
    until(page, UPDATE_WAITING)
    lists = {"vendor/release.js", "vendor/precache.js"}
    assert {name for name, _ in host.sent} == {"index.html", "vendor/art.json"} | lists

    page.evaluate("window.undisturbed = true")
    other = page.context.new_page()
    other.add_init_script(
        "localStorage.removeItem('piece-by-piece:device:playing')"
    )  # starts at home
    other.goto("")
    wait_for_screen(other, "home")
    other.evaluate(NOTE_MESSAGES)
    resume(other)
    tap(page)
    other.wait_for_timeout(500)
    assert page.evaluate("window.undisturbed") and moves(page) == 1
    assert not is_next_release(other)
    until(other, "messages.length")
    assert set(other.evaluate("messages")) == {"switch"}  # The old worker is left to stop.

    # From within, since the page may reload under a script at any moment once it is alone.
    other.evaluate(f"setInterval(() => {RESUME}, 2000)")
    page.close()
    other.wait_for_selector("html[data-next] body[data-screen=home]")
    until(other, SNAPSHOT_KEPT)  # a new one, as the last holds the last release's code
    assert other.evaluate(SNAPSHOT_COUNT) == 2  # its memory and its app
    kept = other.evaluate("caches.keys()")
    assert [name for name in kept if not name.startswith("piece-by-piece")] == ["another-project"]
    databases = other.evaluate("indexedDB.databases()")
    assert all(database["name"].startswith("piece-by-piece") for database in databases)


def test_an_update_that_is_cut_off_or_corrupt_leaves_the_old_release_whole(
    new_page, host, content, problems
):
    def fail_to_update():
        outcome = page.evaluate("""async () => {
          const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
          await new Promise((resolve) => (installing.onstatechange = resolve));
          return installing.state;
        }""")
        assert outcome == "redundant"

    page = new_page(base_url=host.url, service_workers="allow")
    install(page)
    host.site, host.cut_off = next_release(content), "vendor/art.json"
    fail_to_update()
    host.cut_off = None
    host.site["vendor/art.json"] = b"{}"
    fail_to_update()

    page = relaunch(page)
    wait_for_screen(page, "home")
    assert not is_next_release(page)
    assert page.evaluate("boot.art.then((art) => 'scenes/nest' in art)")

    host.site = next_release(content)
    with page.expect_navigation():
        resume(page)
    assert is_next_release(page)
    problems.clear()
