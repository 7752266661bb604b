"""Sharing a set-up."""

from tablet import screen


def stops(tablet):
    tablet.leave()
    tablet.press("gear-six", "qr-code")
    tablet.pass_gate()
    yield "share", screen("share")
    tablet.press("printer")
    yield "poster", screen("print")
