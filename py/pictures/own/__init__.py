"""Own pictures and decks as data, with no browser. Their screens are in `ui`."""
