"""Reads and writes the packs in voices/."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from engine.records import Unreadable
from tools.files import ROOT, BuildError
from ui.audio import voice_packs

FOLDER = ROOT / "voices"
LARGEST = 7_000_000
RECORDING = "a recording"


class Clip(NamedTuple):
    """One line's MP3, with notes on how it was made and checked."""

    sound: bytes
    source: str
    """`RECORDING`, or the voice and the spelling that it was given."""
    misheard_as: str | None = None
    takes: int = 1
    """How many have been tried."""

    @property
    def notes(self) -> dict[str, Any]:
        if self.misheard_as is None:
            return {"source": self.source}
        return {"source": self.source, "misheard_as": self.misheard_as, "takes": self.takes}


def path_of(language: str) -> Path:
    return FOLDER / f"{language}.pack"


def languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.pack"))


def load(path: Path) -> dict[str, Clip]:
    if not path.exists():
        return {}
    data = path.read_bytes()
    try:
        index = voice_packs.read_index(data, len(data))
    except Unreadable:
        raise BuildError(f"{path} is damaged. Restore it, or delete it to start again.") from None
    return {text: Clip(data[start:end], **notes) for text, (start, end, notes) in index.items()}


def save(path: Path, clips: Mapping[str, Clip]) -> None:
    """Write a pack whole, so that an interrupted run never leaves half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    in_order = sorted(clips.items())
    draft.write_bytes(voice_packs.write({text: (c.sound, c.notes) for text, c in in_order}))
    draft.replace(path)


def misheard(clips: Mapping[str, Clip]) -> dict[str, str]:
    return {text: c.misheard_as for text, c in sorted(clips.items()) if c.misheard_as is not None}


def faults(language: str, texts: Collection[str]) -> Iterator[str]:
    """Why a language's pack may not ship, given all that it has to say."""
    path = path_of(language)
    clips = load(path)
    yield from (f"no clip for {text!r}" for text in texts if text not in clips)
    yield from (f"unused clip for {text!r}" for text in clips if text not in texts)
    if path.stat().st_size > LARGEST:
        yield f"larger than {LARGEST / 1e6:.0f} MB"
    allowed = 0.02 if language == "en" else 0.05
    if len(misheard(clips)) > allowed * len(clips):
        yield f"more than {allowed:.0%} of the clips are misheard: respell or reword them"
