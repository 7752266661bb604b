"""What the device offers: languages, files, images, offline use and keeping the screen on."""
