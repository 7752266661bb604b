"""The commands of run.py, once it has set everything up."""

import argparse
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from tools import dev, messages, serve
from tools.art import ArtError
from tools.build import build
from tools.files import ROOT, BuildError, write

BENCHMARKS = ("players", "browser", "memory")
CHECKS = ("ruff check", "ruff format --check", "mypy", "lint-imports --no-cache")


def parse() -> argparse.Namespace:
    parser = serve.parser("python3 run.py", "With no command: build, serve and open the browser.")
    add = parser.add_subparsers(dest="command", metavar="COMMAND").add_parser
    sources = add("dev", help="serve the sources on stock PyScript: edit, reload and see it")
    serve.add_options(sources, dev.PORT)
    add("build", help="write the whole site to DIR").add_argument("DIR", type=Path)
    add("test", help="run the quick tests, or with --all every test; other arguments go to pytest")
    add("check", help="check style, types and the direction of imports")
    bench = add("bench", help="run the benchmarks, or one of them")
    bench.add_argument("which", nargs="?", choices=BENCHMARKS)
    bench.add_argument("--against", metavar="COMMIT", help="compare the browser figures with it")
    bench.add_argument("--only", nargs="+", default=(), metavar="PART", help="of the browser's")
    catalogues = add("messages", help="update the translation catalogues, or start one")
    catalogues.add_argument("NEW_LANGUAGE", nargs="?")
    voice = add("voice", help="make the missing clips of every voice pack, or of one")
    voice.add_argument("LANG", nargs="?")
    voice.add_argument("--list", action="store_true", help="show each line and its file name")
    voice.add_argument("--recordings", type=Path, metavar="DIR", help="take clips from DIR")
    voice.add_argument("--kokoro", type=Path, metavar="DIR", help="a copy of the speaking model")
    voice.add_argument("--whisper", type=Path, metavar="DIR", help="copies of the listening models")
    add("sheets", help="write contact sheets of the art to DIR").add_argument("DIR", type=Path)
    add("screenshots", help="retake the screenshots in docs/")
    return parser.parse_args()


def test(arguments: list[str]) -> int:
    import_module("tools.browser").install_if_missing()
    # Each worker drives a browser, so more than a few only get in each other's way.
    parallel = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    return subprocess.call([sys.executable, "-m", "pytest", *parallel, *arguments], cwd=ROOT)


def check() -> int:
    programs = Path(sys.executable).parent
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    codes = [
        subprocess.call([programs / program, *arguments], cwd=ROOT, env=environment)
        for program, *arguments in map(str.split, CHECKS)
    ]
    return int(any(codes))


def main() -> int:
    if sys.argv[1:2] == ["test"]:
        return test(sys.argv[2:])
    arguments = parse()
    sys.path.append(str(ROOT / "py"))
    # Some commands are imported late because only they need the development packages.
    match arguments.command:
        case "dev":
            serve.serve(dev.handler(), arguments, dev.PORT)
        case "build":
            write(build(), arguments.DIR)
            print(f"The site is in {arguments.DIR}")
        case "check":
            return check()
        case "bench":
            for name in [arguments.which] if arguments.which else BENCHMARKS:
                options = (arguments.against, arguments.only) if name == "browser" else ()
                import_module(f"tools.bench.{name}").run(*options)
        case "messages":
            messages.update(arguments.NEW_LANGUAGE)
        case "voice":
            return int(import_module("tools.voice.command").run(arguments))
        case "sheets":
            import_module("tools.sheets").run(arguments.DIR)
        case "screenshots":
            import_module("tools.browser").install_if_missing()
            import_module("tools.screenshots").run()
        case _:
            print("Building the site...", flush=True)
            write(build(), ROOT / "vendor/site")
            serve.serve(ROOT / "vendor/site", arguments)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (ArtError, BuildError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
