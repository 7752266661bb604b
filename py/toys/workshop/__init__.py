"""The workshop, where monsters are built, and the gallery, where they live and are coloured."""
