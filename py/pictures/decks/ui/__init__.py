"""Decks on the page: choosing one, and the grown-ups' screens of ready decks."""
