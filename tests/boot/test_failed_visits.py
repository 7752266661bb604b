"""Whichever file a first visit does not get, the page says so and offers another try."""

import pytest
from playwright.sync_api import expect

from player import wait_for_screen

ANSWERS = {
    "500": {"status": 500},
    "404": {"status": 404},
    "a hotel's page": {
        "content_type": "text/html",
        "body": "<!doctype html><h1>Please log in</h1>",
    },
}


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("vendor/release.js", "500"),
        ("vendor/release.js", "a hotel's page"),
        ("vendor/style.css", "404"),
        ("boot/page.js", "404"),
        ("boot/page.js", "a hotel's page"),
        ("boot/python.js", "500"),
        ("pyscript.toml", "404"),
        ("pyscript.toml", "a hotel's page"),
        ("vendor/code/0.bin", "a hotel's page"),
        ("vendor/art.json", "404"),
        ("vendor/pyscript/core.js", "a hotel's page"),
        ("vendor/pyscript/core-*.js", "500"),
        ("vendor/pyscript/toml-*.js", "404"),
    ],
)
def test_a_file_that_does_not_arrive_gets_a_true_message(page, problems, name, answer):
    page.route(f"**/{name}", lambda route: route.fulfill(**ANSWERS[answer]))
    page.goto("")
    message = page.locator(".start-failure:visible")
    expect(message).to_contain_text("Try again", use_inner_text=True, timeout=30_000)
    assert "built" not in message.inner_text()
    page.close()
    problems.clear()


def test_try_again_works_with_no_script_at_all(page, problems):
    page.route("**/boot/page.js", lambda route: route.fulfill(status=404), times=1)
    page.goto("#from-a-link")
    page.get_by_role("link", name="Try again").click()
    wait_for_screen(page, "home")
    assert page.locator("#no-script").count() == 0
    problems.clear()
