"""Makes Chromium as strict as an iPad. Each script names the WebKit source that it follows."""

from pathlib import Path

FOLDER = Path(__file__).parent
# Since iPadOS 13, Safari asks for desktop sites and says that it is a Mac.
USER_AGENT = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.0 Safari/605.1.15"
)
OPTIONS = {"user_agent": USER_AGENT, "has_touch": True}
"""For Playwright's `new_context`."""


def become_ipad(page_or_context, *, installed=False):
    """Call before the page loads. `installed` is the app opened from the Home Screen."""
    page_or_context.add_init_script(f"window.ipad = {{ installed: {str(installed).lower()} }};")
    for script in sorted(FOLDER.glob("*.js")):
        page_or_context.add_init_script(path=script)
