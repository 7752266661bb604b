"""This file chooses which tests a run has, and builds the site that they share."""

import pytest
from filelock import FileLock
from hypothesis import settings

from tools.build import build
from tools.files import write

pytest_plugins = ["browser_fixtures", "tablet_fixtures"]  # in tests/browser

BROWSER_FIXTURES = {"playwright", "driver", "firefox", "webkit"}


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every test, with its full sample")
    parser.addoption("--luck", default="", help="any word, for other deals and names on the tablet")


def is_quick_run(config):
    """A run is quick unless it asks for everything, or chooses by path, marker or name."""
    names_paths = config.args_source == pytest.Config.ArgsSource.ARGS
    return not (names_paths or any(map(config.getoption, ("all", "markexpr", "keyword"))))


def pytest_configure(config):
    examples = 30 if is_quick_run(config) else 100
    settings.register_profile(
        "seeded", derandomize=True, deadline=None, database=None, max_examples=examples
    )
    settings.load_profile("seeded")


def is_quick_test(item):
    marks = {mark.name for mark in item.iter_markers()}
    return "slow" not in marks and ("journey" in marks or "browser" not in marks)


@pytest.hookimpl(tryfirst=True)  # The marker must be there before `-m` looks for it.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if BROWSER_FIXTURES.intersection(item.fixturenames):
            item.add_marker("browser")
    if is_quick_run(config):
        config.hook.pytest_deselected(items=[item for item in items if not is_quick_test(item)])
        items[:] = filter(is_quick_test, items)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The folder of the built site, which all workers share and none may change."""
    shared = tmp_path_factory.getbasetemp()
    if worker_id != "master":
        shared = shared.parent
    folder = shared / "www" / "piece-by-piece"
    with FileLock(shared / "site.lock"):
        if not folder.exists():
            write(build(), folder)
    return folder
