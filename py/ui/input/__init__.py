"""Fingers, keys and switches."""
