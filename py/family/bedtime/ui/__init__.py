"""Bedtime on the page: the clock that is kept, and the sinking sun."""
