"""The children of a device: choosing who plays, and the grown-ups' screens for them."""
