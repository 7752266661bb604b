"""The screens for own words, and their way into and out of files."""
