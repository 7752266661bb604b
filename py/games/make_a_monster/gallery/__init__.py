"""The monsters that have been made, and a toy for making more. See docs/gallery-and-print.md."""
