"""Set up .venv if need be, then run the tests. Arguments go to pytest."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

if __name__ == "__main__":
    set_up = subprocess.run(
        [sys.executable, ROOT / ".ci/set_up.py", "dev"], stdout=subprocess.PIPE, text=True
    )
    if set_up.returncode:
        sys.exit(set_up.returncode)
    sys.exit(subprocess.call([set_up.stdout.strip(), "-m", "pytest", "-ra", *sys.argv[1:]], cwd=ROOT))
