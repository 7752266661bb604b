"""Makes the voice packs in voices/. Only `script` and `packs` work without the voice tools."""
