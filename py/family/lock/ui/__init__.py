"""The grown-ups' screen for the lock."""
