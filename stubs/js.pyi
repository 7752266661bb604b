# Pyodide's `js` module, for mypy. Only the document is typed: all else in the browser is `Any`.

from typing import Any

from ui.page.element import Document

document: Document

def __getattr__(name: str) -> Any: ...
