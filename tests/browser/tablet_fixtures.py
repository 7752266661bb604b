"""These fixtures hand the one launched tablet from test to test."""

import pytest

from tablet import CHILD, TABLET, Tablet

# What a test may change that only a launch puts back.
SPOILED = """() => {
  const { lang, dataset } = document.documentElement;
  return window.spoiled || lang !== "en" || dataset.theme !== "auto" || "low" in dataset;
}"""
FORGET = """() => {
  localStorage.clear();
  sessionStorage.clear();
  indexedDB.deleteDatabase("piece-by-piece-pictures");
  document.querySelectorAll(".notice").forEach((notice) => notice.remove());
  Object.assign(speechSynthesis, { voices: [], said: [] });
  clock.onTick = () => {};
}"""


@pytest.fixture(scope="session")
def shared_tablet(chromium, url):
    context = chromium.new_context(base_url=url, has_touch=True, service_workers="block")
    context.set_default_timeout(30_000)
    tablet = Tablet(context.new_page()).launch("")
    tablet.have(CHILD)
    yield tablet
    context.close()


@pytest.fixture
def tablet(shared_tablet, watch, url, request):
    """The shared tablet, as good as new. It rests on a set-up screen between tests.

    Its page is not painted. To look at it, use `tablet.screenshot` or `tablet.paint(True)`.
    """
    tablet, page = shared_tablet, shared_tablet.page
    stop_watching = watch(page.context, url)
    tablet.paint(False)
    tablet.resize(TABLET)
    tablet.seed(request.config.getoption("luck") + request.node.name)
    yield tablet
    for other in page.context.pages[1:]:
        other.close()
    page.emulate_media(color_scheme="light", reduced_motion="no-preference", media="null")
    page.evaluate(FORGET)
    tablet.have(CHILD)
    if page.evaluate(SPOILED):
        tablet.launch()
    tablet.leave()
    stop_watching()
