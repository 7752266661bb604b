"""What a picture does when it comes alive. None of this needs a browser."""
