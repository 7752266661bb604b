"""Sound effects and speech."""
