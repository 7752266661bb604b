"""This module holds what a learner might write with PyScript, and the check that it works."""

from playwright.sync_api import expect

LESSON = b"""
import csv

import pyscript
from pyscript import document, web, when
from pyscript.ffi import to_js


@when("click", "#home h1")
def greet():
    [[greeting, _rest]] = csv.reader(["Hello,there"])
    web.page["home"].append(web.p(greeting, id="greeting"))


@when("click", document, once=True)
async def note(event):
    pyscript.window.noted = to_js({"tag": event.target.tagName})
"""


def assert_the_lesson_works(page):
    page.locator("#home h1").dispatch_event("click")
    expect(page.locator("#home > p#greeting")).to_have_text("Hello")
    assert page.wait_for_function("() => window.noted").json_value() == {"tag": "H1"}
