"""The picture book's screen and pages."""
