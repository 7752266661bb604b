"""Own pictures and decks, as described in docs/own-pictures.md. Imported only when needed."""
