"""These were released under this module's name, before players' names were recorded too."""

from engine.recordings import RATE, SECONDS, is_voice, wav

__all__ = ["RATE", "SECONDS", "is_voice", "wav"]
