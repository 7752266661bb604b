"""The pictures that games and toys share: scenes, their acts, decks and own pictures."""
