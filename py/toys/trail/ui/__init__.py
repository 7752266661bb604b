"""The trail on the page."""
