"""The screens of the workshop and the gallery."""
