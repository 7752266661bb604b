"""Towers on the page."""
