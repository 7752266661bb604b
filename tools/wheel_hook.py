"""Builds the site into the wheel. Hatchling runs this; it needs Node, and the wheel does not."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    """The build hook that adds the site to the wheel."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from run import install_node_packages
        from tools.build import build
        from tools.files import write

        install_node_packages()
        self._folder = tempfile.TemporaryDirectory()
        write(build(), Path(self._folder.name))
        build_data["force_include"][self._folder.name] = "piece_by_piece/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
