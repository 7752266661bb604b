"""The lock, with which a grown-up fixes what children may choose."""
