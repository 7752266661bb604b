"""These tests run the manual's plain Python. tests/boot/test_dev.py runs what needs a page."""

import doctest
import subprocess
import sys
from ast import literal_eval

from manual import examples
from tools.files import ROOT


def test_the_tutorials_session_prints_what_it_shows():
    text = "\n".join(examples("tutorial", "pycon"))
    session = doctest.DocTestParser().get_doctest(text, {}, "tutorial", None, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted
    assert not failed


def test_the_engine_example_plays_to_a_win_with_no_packages():
    [example] = examples("architecture", "python")
    command = [sys.executable, "-S", "-c", example]
    printed = subprocess.check_output(command, cwd=ROOT / "py", text=True)
    assert list(literal_eval(printed)) in ([0], [1])
