import pytest
from filelock import FileLock
from hypothesis import settings

from tools.build import build
from tools.files import write

pytest_plugins = ["browser_fixtures", "tablet_fixtures"]  # in tests/browser

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
