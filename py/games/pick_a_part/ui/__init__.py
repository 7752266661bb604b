"""The Pick-A-Part table and its pieces."""
