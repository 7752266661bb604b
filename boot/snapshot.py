"""Loads the app ahead of a snapshot, and joins it to the page after one is restored.

A snapshot cannot hold anything of the page, so `from js import document` gets a placeholder.
"""

import gc
import random
import re
import sys
from importlib import import_module
from types import ModuleType
from typing import Any
from zipfile import ZipFile

LIBRARY = r"(?!pyscript).*"  # PyScript's own package needs the page
APP = r"main|games\.\w+\.kit|ui\.screens\.(home|play)"  # what a launch leads to

_placeholders: list[tuple[ModuleType, str, str]] = []
"""A module, its name for something in the page, and that thing's name in JavaScript."""


class _Placeholder:
    def __init__(self, name: str) -> None:
        self.js_name = name

    def __getattr__(self, name: str) -> object:
        raise RuntimeError(
            f"js.{self.js_name}.{name} is used on import, when there is no page yet."
        )


class _Js:
    __path__ = __spec__ = None

    def __getattr__(self, name: str) -> _Placeholder:
        return _Placeholder(name)


def freeze() -> None:
    app, library = sys.path[:2]
    _import_all(library, LIBRARY)
    js: Any = _Js()
    js, sys.modules["js"] = import_module("js"), js
    _import_all(app, APP)
    sys.modules["js"] = js
    for module in sys.modules.values():
        for name, value in vars(module).items() if isinstance(module, ModuleType) else ():
            if type(value) is _Placeholder:
                _placeholders.append((module, name, value.js_name))
    gc.freeze()


def thaw() -> None:
    js = import_module("js")
    for module, name, js_name in _placeholders:
        setattr(module, name, getattr(js, js_name))
    random.seed()  # or every launch would draw the same numbers


def _import_all(archive: str, pattern: str) -> None:
    with ZipFile(archive) as files:
        for path in files.namelist():
            name = path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
            if re.fullmatch(pattern, name):
                import_module(name)
