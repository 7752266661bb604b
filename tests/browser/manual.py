"""This module reads the examples in the developers' manual, so that tests can run them."""

import re

from tools.files import ROOT


def examples(page, language):
    """Return the text of each fenced block in that language, in the page's order."""
    text = (ROOT / f"docs/developers/{page}.md").read_text("utf-8")
    blocks = re.findall(r"^```(\w*)\n(.*?)^```$", text, flags=re.DOTALL | re.MULTILINE)
    return [code for name, code in blocks if name == language]
