"""The samples are frozen files that releases have stored, which every later one must open."""

from pathlib import Path

SAMPLES = Path(__file__).parent
