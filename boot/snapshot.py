"""This module loads the app ahead of a snapshot, and joins it to the page after a restore.

A snapshot cannot hold anything of the page, and the `pyscript` package reads the page as it is
imported. So while the app loads, `from pyscript import document` gets a placeholder.
"""

import gc
import random
import re
import sys
from collections.abc import Callable
from importlib import import_module
from types import ModuleType
from typing import Any
from zipfile import ZipFile

APP = r"main|games\.\w+\.kit"
"""These modules, and all that they import, are what a launch leads to."""
PYSCRIPT = r"pyscript(\.\w+)?"

Handler = Callable[..., object]

_imported: list[tuple[ModuleType, str, object]] = []
"""Each entry is a module, one of its global names, and the placeholder under that name."""
_handlers: list[tuple[tuple[object, ...], dict[str, object], Handler]] = []
"""Each entry is the arguments and options of a top-level `@when`, and the function under it."""


class _Placeholder:
    """A placeholder stands for a name in `js` or `pyscript`, and refuses to be used."""

    def __init__(self, module: str, name: str) -> None:
        vars(self)["origin"] = module, name

    def _refuse(self, *_arguments: object, **_options: object) -> Any:
        raise RuntimeError(f"{'.'.join(self.origin)} is used on import, when there is no page yet.")

    origin: tuple[str, str]
    __getattr__ = __setattr__ = __getitem__ = __call__ = __bool__ = _refuse


class _When(_Placeholder):
    """This placeholder for `pyscript.when` notes each handler, for `thaw` to attach."""

    def __call__(self, *arguments: object, **options: object) -> Callable[[Handler], Handler]:
        def note(handler: Handler) -> Handler:
            _handlers.append((arguments, options, handler))
            return handler

        return note


class _StandIn(ModuleType):
    """A stand-in takes the place of `js` or a module of `pyscript`, and hands out placeholders."""

    def __getattr__(self, name: str) -> _Placeholder:
        if name.startswith("__"):  # These are the import system's own questions.
            raise AttributeError(name)
        return (_When if name == "when" else _Placeholder)(self.__name__, name)


def freeze() -> None:
    """Import the library and the app, and note where the app holds placeholders."""
    app, library = (path for path in sys.path if path.endswith(".zip"))
    stand_ins = {"js": _StandIn("js")}
    for name in _modules_in(library):
        if re.fullmatch(PYSCRIPT, name):
            stand_ins[name] = _StandIn(name)
        else:
            import_module(name)
    real_js = import_module("js")
    sys.modules.update(stand_ins)
    for name in _modules_in(app):
        if re.fullmatch(APP, name):
            import_module(name)
    for name in stand_ins:
        del sys.modules[name]
    sys.modules["js"] = real_js
    modules = [module for module in sys.modules.values() if isinstance(module, ModuleType)]
    for module in modules:
        for name, value in vars(module).items():
            if type(value) in (_Placeholder, _When, _StandIn):
                _imported.append((module, name, value))
    gc.freeze()


def thaw() -> None:
    """Swap each placeholder for the real thing, and attach the handlers of `@when`."""
    for module, name, value in _imported:
        setattr(module, name, _real(value))
    for arguments, options, handler in _handlers:
        when = import_module("pyscript").when
        when(*map(_real, arguments), **{key: _real(options[key]) for key in options})(handler)
    random.seed()  # Otherwise every launch would draw the same numbers.


def _real(value: object) -> Any:
    if isinstance(value, _StandIn):
        return import_module(value.__name__)
    if isinstance(value, _Placeholder):
        module, name = value.origin
        # Unlike `import_module`, this also finds a submodule, such as `web`.
        return getattr(__import__(module, fromlist=[name]), name)
    return value


def _modules_in(archive: str) -> list[str]:
    with ZipFile(archive) as files:
        paths = files.namelist()
    return [path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".") for path in paths]
