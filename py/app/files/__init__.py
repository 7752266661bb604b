"""Backups, children's files and deck files: what goes into them, saving them and opening them."""
