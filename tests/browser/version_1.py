"""Compares what is stored today with the samples of version 1, which never change."""

NEWER_OPTIONS = [
    ("auto_play", False),
    ("narrow_glow", False),
    ("show_found", False),
    ("level", 1),
    ("keep_level", False),
    ("long_day", False),
    ("round_table", False),
    ("labels", False),
]


def without_newer_options(value):
    """Options that came after the samples were stored are filled in, and must be off."""
    if isinstance(value, list):
        return [without_newer_options(each) for each in value]
    if isinstance(value, dict):
        older = (key for key in value if (key, value[key]) not in NEWER_OPTIONS)
        return {key: without_newer_options(value[key]) for key in older}
    return value
