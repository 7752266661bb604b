"""What there is to play with besides the games. A toy never imports a game."""
