"""The screens that a table lies on: a game, its pause menu and How to play."""
