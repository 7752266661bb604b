"""The screens and the storage for own pictures. Their data is described in `own`."""
