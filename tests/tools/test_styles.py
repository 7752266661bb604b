"""What every stylesheet must keep to, for older tablets and for larger text."""

import re

import pytest

from tools.files import read

SHEETS = {
    name: re.sub(r"(?s)/\*.*?\*/", "", text.decode())
    for name, text in read("css/*.css", "py/**/*.css").items()
}
SUPPORTS_MIX = re.compile(r"@supports \(color: color-mix[^{]*\{(?:[^{}]|\{[^{}]*\})*\}")
TOO_NEW = re.compile(r"light-dark\(|oklch\(|@starting-style|@scope|\d[dsl]v[hw]\b|&[ :.\[]")


def unguarded(css):
    """The declarations that Safari 16.4 or Firefox 113 would lose, with nothing in their place."""
    found = TOO_NEW.findall(css)
    for rule in re.findall(r"\{([^{}]*)\}", SUPPORTS_MIX.sub("", css)):
        plain = set()
        for name, value in re.findall(r"([\w-]+)\s*:([^;]+)", rule):
            if not re.search(r"color-mix|\bsafe ", value):
                plain.add(name)
            # With var(), or in a variable, a value that is not understood still replaces the last.
            elif name not in plain or name.startswith("--") or "var(" in value:
                found.append(f"{name}:{value}")
    return found


@pytest.mark.parametrize(
    ("css", "faults"),
    [
        ("a { align-items: safe end }", 1),
        ("a { align-items: end; align-items: safe end }", 0),
        ("a { color: red; color: color-mix(in srgb, red, blue) }", 0),
        ("a { color: red; color: color-mix(in srgb, var(--ink), blue) }", 1),
        ("@supports (color: color-mix(in srgb, red, red)) { a { --x: color-mix(var(--y)) } }", 0),
    ],
)
def test_the_check_tells_a_fallback_from_none(css, faults):
    assert len(unguarded(css)) == faults


@pytest.mark.parametrize("name", SHEETS)
def test_what_an_older_browser_lacks_has_a_plain_value_to_fall_back_on(name):
    assert unguarded(SHEETS[name]) == []


@pytest.mark.parametrize("name", SHEETS)
def test_no_animation_runs_for_ever_but_those_that_show_work_in_progress(name):
    endless = re.findall(r"([^{}]*)\{[^{}]*\binfinite\b", SHEETS[name])
    assert [rule for rule in endless if not re.search(r"\.pressed|\.recording", rule)] == []


@pytest.mark.parametrize("name", SHEETS)
def test_no_selector_is_listed_beside_has_for_which_firefox_113_would_drop_it(name):
    for selectors in re.findall(r"([^{}]*:has\([^{}]*)\{", SHEETS[name]):
        while (flatter := re.sub(r"\([^()]*\)", "", selectors)) != selectors:
            selectors = flatter
        assert "," not in selectors
