"""The cards of a picture: a large one for the whole, and a small one for each part."""

from typing import Literal

PARTS = 3
Size = Literal["large", "small"]
