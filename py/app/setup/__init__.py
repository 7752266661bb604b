"""Set-up, where the players and the rules of a game are chosen and shared."""
