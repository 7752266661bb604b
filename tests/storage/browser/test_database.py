"""The connections to IndexedDB."""

from page_python import run_python
from player import wait_for_screen

# The requests are held, so that no garbage collection closes a connection by luck.
HOLD_REQUESTS = """() => {
  const { open } = IDBFactory.prototype;
  window.requests = [];
  IDBFactory.prototype.open = function (...given) {
    requests.push(open.apply(this, given));
    return requests.at(-1);
  };
}"""
GIVE_UP_READING = """
import asyncio
from storage.browser.database import IndexedDatabase
reading = asyncio.ensure_future(IndexedDatabase().keys("decks"))
await asyncio.sleep(0)
assert reading.cancel()
"""
UPGRADE = """() => new Promise((done) => {
  const request = indexedDB.open("piece-by-piece-pictures", 1000);
  request.onsuccess = request.onblocked = request.onerror = ({ type }) => done(type);
})"""


def test_a_reading_that_is_given_up_does_not_block_a_later_release(page):
    page.goto("")
    wait_for_screen(page, "home")
    page.evaluate(HOLD_REQUESTS)
    run_python(page, GIVE_UP_READING)
    assert page.evaluate("requests.length")
    assert page.evaluate(UPGRADE) == "success"
