"""The Make a Monster table and its pieces."""
