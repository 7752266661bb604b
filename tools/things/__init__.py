"""Builds the library of things from img/things/. See docs/developers/towers.md."""
