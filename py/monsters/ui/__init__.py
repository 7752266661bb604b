"""Monsters on the page: still, alive, and kept in a gallery."""
