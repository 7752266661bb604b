"""Sound effects. Only the synthesiser needs a browser: the rest is data."""
