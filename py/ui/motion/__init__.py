"""Movement: the pace, the named moves and the code that plays them."""
