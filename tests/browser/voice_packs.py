"""Tells which of our clips a page has played."""

from base64 import b64decode
from functools import cache
from pathlib import Path

from tools.voice import packs

SCRIPT = Path(__file__).with_suffix(".js")
NO_DEVICE_VOICE = "delete window.speechSynthesis; delete Window.prototype.speechSynthesis;"


@cache
def _texts_by_sound():
    loaded = (packs.load(packs.path_of(language)) for language in packs.languages())
    # A thing of the library may sound just like an animal's name, which then takes its place.
    pairs = sorted(
        ((text, clip.sound) for clips in loaded for text, clip in clips.items()), reverse=True
    )
    return {sound: text for text, sound in pairs}


def texts_of(played):
    """The words of each entry of the page's `clips`."""
    return [_texts_by_sound().get(b64decode(clip["sound"]), "a recording") for clip in played]
