"""The towers that a child has made."""

from storage.marks import Marks


class KeptTowers(Marks):
    """The ids of one child's towers, oldest first."""


class TowerInHand(Marks):
    """The id of the one tower that a child is making, so that it outlasts a reload."""
