import sys
from pathlib import Path

from tools.build import build
from tools.files import write

write(build(), Path(sys.argv[2]))
