"""What any screen is made of: elements, input, motion and sound. Nothing here knows a game."""
