#!/usr/bin/env python3
"""Sets up what Piece by Piece needs, then hands over to tools/. `--help` lists the commands."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Piece by Piece needs Python 3.11 or newer: https://www.python.org/downloads/")

import tomllib

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VOICE_VENV = ROOT / "vendor/voice-tools"
"""The voice tools are large and seldom needed, so they have an environment of their own."""
DEVELOPMENT_COMMANDS = {"test", "check", "bench", "screenshots"}


def step(message: str, command: list[str], advice: str) -> None:
    print(f"{message}...", flush=True)
    if subprocess.call(command, cwd=ROOT):
        sys.exit(f"{message} failed. {advice}")


def is_current(receipt: Path, wanted: str) -> bool:
    """A receipt says what was installed, so that a second run needs no network."""
    return receipt.exists() and receipt.read_text("utf-8") == wanted


def install_node_packages() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    advice = "Building Piece by Piece needs Node.js 20 or newer, with npm: https://nodejs.org/"
    if not node or not npm:
        sys.exit(advice)
    version = subprocess.check_output([node, "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        sys.exit(f"{advice} (this is {version})")
    receipt = ROOT / "node_modules/.installed"
    wanted = (ROOT / "package-lock.json").read_text("utf-8")
    if not is_current(receipt, wanted):
        command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        step("Fetching PyScript, Pyodide, pictures and fonts", command, "Is the network up?")
        receipt.write_text(wanted, "utf-8")


def install_python_packages(*, development: bool = False, voice: bool = False) -> Path:
    """Returns the Python that has them."""
    venv = VOICE_VENV if voice else VENV
    python = venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (python.exists() and shutil.which("pip", path=python.parent)):
        command = [sys.executable, "-m", "venv", "--clear", str(venv)]
        step("Making a virtual environment", command, "On Debian, install python3-venv.")
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = {"build": project["build-system"]["requires"]}
    if development:
        groups["development"] = project["dependency-groups"]["dev"]
    if voice:
        groups["voice"] = project["dependency-groups"]["voice"]
    for name, packages in groups.items():
        receipt, wanted = venv / f"installed-{name}.txt", "\n".join(packages)
        if not is_current(receipt, wanted):
            command = [str(python), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
            step(f"Installing the {name} tools", command + packages, "Is the network up?")
            receipt.write_text(wanted, "utf-8")
    return python


def main() -> None:
    install_node_packages()
    name = "".join(sys.argv[1:2])
    python = install_python_packages(
        development=name in DEVELOPMENT_COMMANDS, voice=name == "voice"
    )
    command = [str(python), "-P", "-m", "tools", *sys.argv[1:]]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    if os.name == "nt":  # exec does not replace the process there
        sys.exit(subprocess.call(command, env=environment))
    os.execve(python, command, environment)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
