"""Pictures made of any three things from the library, one on another."""
