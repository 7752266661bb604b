"""The kept monsters as data, with no browser. Their screens are in `gallery.ui`."""
