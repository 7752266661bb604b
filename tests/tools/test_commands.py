import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import urlopen

import pytest

from tools.files import ROOT, integrity


@contextmanager
def serving(*command, **options):
    """Yields what the command printed, up to the line with its address."""
    with subprocess.Popen(
        [*command, "--no-browser"], stdout=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            printed = ""
            for line in process.stdout:
                printed += line
                if "http://" in line:
                    break
            yield printed
        finally:
            process.terminate()


def content_type(printed, name):
    with urlopen(re.search(r"http://127\.0\.0\.1:\d+/", printed)[0] + name) as response:
        return response.headers["Content-Type"]


def digests(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): integrity(path.read_bytes()) for path in files}


def test_a_busy_port_is_stepped_round_and_nothing_is_installed_twice():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with serving(sys.executable, ROOT / "run.py", "--port", str(port)) as printed:
            assert f"Port {port} is busy" in printed
            assert "Installing" not in printed and "Fetching" not in printed
            assert content_type(printed, "boot/launch.js") == "text/javascript"


def test_without_node_it_says_what_to_install(tmp_path):
    done = subprocess.run(
        [sys.executable, ROOT / "run.py"],
        env={"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Building Piece by Piece needs Node.js 20")


@pytest.mark.slow
def test_a_fresh_copy_installs_as_a_wheel_that_needs_no_node(site, tmp_path):
    copy, venv = tmp_path / "copy", tmp_path / "venv"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "node_modules", "vendor"))
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    subprocess.run([venv / "bin/pip", "install", "-q", copy], check=True)
    shutil.rmtree(copy)

    command = venv / "bin/piece-by-piece"
    bare = {"cwd": tmp_path, "env": os.environ | {"PATH": "", "PYTHONPATH": ""}}
    with serving(command, "--port", "0", **bare) as printed:
        assert content_type(printed, "") == "text/html"
    subprocess.run([command, "build", "out"], check=True, **bare)

    # A build from nothing gives the same bytes, or every release would be a full download.
    ours, theirs = digests(site), digests(tmp_path / "out")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_dev_keeps_off_the_ports_where_a_normal_run_leaves_its_service_worker():
    with serving(sys.executable, "-m", "tools", "dev", cwd=ROOT) as printed:
        assert 8100 <= int(re.search(r"http://127\.0\.0\.1:(\d+)", printed)[1]) < 8120
        assert content_type(printed, "vendor/pyodide/pyodide.mjs") == "text/javascript"
