"""What the device keeps and offers: storage, settings, languages, files and offline use."""
