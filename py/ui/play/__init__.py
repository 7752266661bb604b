"""What every game's table is built on, and the presenter that plays a match on it."""
