"""The piece-by-piece command: builds, serves and measures the site."""
