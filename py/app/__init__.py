"""The top layer: it wires the features together, and leads from screen to screen."""
