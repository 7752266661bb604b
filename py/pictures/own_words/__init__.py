"""Our own words: a family says the pictures' names in its own language."""
