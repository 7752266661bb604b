"""A site is a mapping from path to content. These read, cache and write such mappings."""

import base64
import hashlib
import io
import pickle
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / "vendor/cache"

Files = dict[str, bytes]


class BuildError(Exception):
    """The site cannot be built; the message says why."""


def read(*patterns: str, under: Path = ROOT) -> Files:
    paths = (path for pattern in patterns for path in sorted(under.glob(pattern)))
    return {path.relative_to(under).as_posix(): path.read_bytes() for path in paths}


def write(files: Files, folder: Path) -> None:
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Zip files undated and sorted, so that the same files give the same bytes in every release."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], compression, 9)
    return buffer.getvalue()


def cached(step: str, inputs: Iterable[Files], make: Callable[[], Files]) -> Files:
    """Return what `make` gave last time, unless the inputs or the pinned packages have changed."""
    pins = read("package-lock.json", "tools/files.py")
    key = [(name, integrity(data)) for files in (pins, *inputs) for name, data in files.items()]
    path = CACHE / f"{step}.pickle"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        if path.exists():
            old_key, old_files = pickle.loads(path.read_bytes())
            if old_key == key:
                return dict(old_files)
        files = make()
        draft = path.with_suffix(".draft")
        draft.write_bytes(pickle.dumps((key, files)))
        draft.replace(path)
        return files
