"""Which pictures a game is played with: the ready decks, and the deal from any deck."""
