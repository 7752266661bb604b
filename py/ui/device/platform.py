"""What differs between kinds of device, where no feature test can tell."""

from pyscript import window


def is_ios() -> bool:
    """Whether this is an iPad or an iPhone. Safari on a Mac has `standalone` too, but no touch."""
    return hasattr(window.navigator, "standalone") and window.navigator.maxTouchPoints > 0


def is_installed() -> bool:
    """Whether the app was opened from the home screen, and not in a browser's tab."""
    on_apple = getattr(window.navigator, "standalone", False)
    return bool(on_apple or window.matchMedia("(display-mode: standalone)").matches)


def tells_local_voices_apart() -> bool:
    """Whether a voice that is marked local can be trusted not to send its text away.

    Android marks every voice local, network ones included, and a tablet may pass for Linux.
    """
    return str(window.navigator.platform).startswith(("Mac", "iP", "Win"))


def asks_before_keeping_storage() -> bool:
    """Whether `navigator.storage.persist()` puts a question on the screen."""
    return "Firefox/" in window.navigator.userAgent


def address_of(name: str) -> str:
    """Return where one of the site's files is, which in the single file is a blob."""
    return str(getattr(window.inlined, name)) if window.boot.singleFile else name
