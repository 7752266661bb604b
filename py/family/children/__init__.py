"""The children who share a device."""
