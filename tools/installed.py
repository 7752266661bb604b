"""The piece-by-piece command of the wheel, which carries a built site beside this file."""

import shutil
from pathlib import Path

from . import serve

SITE = Path(__file__).parent / "site"


def main() -> None:
    parser = serve.parser("piece-by-piece", "With no command: serve and open the browser.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("build", help="write the whole site to DIR").add_argument("DIR", type=Path)
    arguments = parser.parse_args()
    if arguments.command is None:
        serve.serve(SITE, arguments)
        return
    try:
        shutil.copytree(SITE, arguments.DIR, copy_function=shutil.copyfile, dirs_exist_ok=True)
    except OSError as error:
        raise SystemExit(str(error)) from None
    print(f"The site is in {arguments.DIR}")
