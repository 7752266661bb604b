"""The gallery and the workshop."""
