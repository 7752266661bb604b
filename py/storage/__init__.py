"""What the device keeps, and the files that carry it to another device."""
