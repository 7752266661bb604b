"""Pictures on the page: still, alive, and in pieces."""
