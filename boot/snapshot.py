"""Loads the app ahead of a snapshot, and joins it to the page after one is restored.

A snapshot cannot hold anything of the page, so `from js import document` gets a placeholder.
"""

import gc
import random
import re
import sys
from importlib import import_module
from types import ModuleType
from zipfile import ZipFile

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


class _Js(ModuleType):
    """Stands in for Pyodide's `js` module."""

    def __getattr__(self, name: str) -> _Placeholder:
        if name.startswith("__"):  # the import system's own questions
            raise AttributeError(name)
        return _Placeholder(name)


def freeze() -> None:
    app, library = sys.path[:2]
    _import_all(library, ".*")
    real_js = import_module("js")
    sys.modules["js"] = _Js("js")
    _import_all(app, APP)
    sys.modules["js"] = real_js
    modules = [module for module in sys.modules.values() if isinstance(module, ModuleType)]
    for module in modules:
        for name, value in vars(module).items():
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
