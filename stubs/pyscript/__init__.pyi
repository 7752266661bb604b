# These are the types of the `pyscript` package, for mypy. The document is typed, and all else in
# the browser is `Any`.

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from ui.page.element import Document

_Handler = TypeVar("_Handler", bound=Callable[..., object])

document: Document
window: Any

def fetch(url: str, **options: object) -> Awaitable[Any]: ...
def when(event: Any, selector: Any = None, **options: object) -> Callable[[_Handler], _Handler]: ...
def __getattr__(name: str) -> Any: ...
