"""The screens that all games share, one to a file."""
