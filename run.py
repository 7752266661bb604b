import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
sys.exit(
    subprocess.call(
        [ROOT / ".venv/bin/python", "-m", "tools", "build", Path(sys.argv[2]).resolve()], cwd=ROOT
    )
)
