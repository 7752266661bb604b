"""The children of a device, and what a grown-up arranges for them."""
