"""Finds the line that each file in a folder of recordings says, by the file's name."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from tools.files import BuildError

LONGEST_NAME = 80


def file_name(text: str) -> str:
    """Return a line's file name: its words with hyphens between them. Any extension may follow."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", text).lower())
    return "-".join(words)[:LONGEST_NAME].rstrip("-")


def find(folder: Path, texts: Iterable[str]) -> dict[str, Path]:
    paths = (path for path in sorted(folder.iterdir()) if not path.name.startswith("."))
    files = {file_name(path.stem): path for path in paths if path.is_file()}
    found = {text: files[name] for text in texts if (name := file_name(text)) in files}
    if strays := [path.name for path in files.values() if path not in found.values()]:
        raise BuildError(f"No line goes by these names, which --list shows: {', '.join(strays)}")
    return found
