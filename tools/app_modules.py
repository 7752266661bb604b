"""Lets the build ask the app's own pure modules what it must make."""

import sys
from importlib import import_module
from types import ModuleType

from tools.files import ROOT


def app_module(name: str) -> ModuleType:
    if str(ROOT / "py") not in sys.path:
        sys.path.append(str(ROOT / "py"))
    return import_module(name)
