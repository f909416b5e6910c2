"""Make .venv with etui installed in it, unless that is done already, and print the path of its Python.

Usage: python3 .ci/set_up.py [dev]
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras: list[str]) -> None:
    project = (ROOT / "pyproject.toml").read_bytes()
    receipt = VENV / "-".join(["installed", *extras])
    if PYTHON.exists() and receipt.exists() and receipt.read_bytes() == project:
        return
    print(f"Installing etui in {VENV}", file=sys.stderr)
    requirement = f".[{','.join(extras)}]" if extras else "."
    if not PYTHON.with_stem("pip").exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], stdout=sys.stderr, check=True)
    install = ["install", "--quiet", "--disable-pip-version-check", "--editable", requirement]
    subprocess.run([PYTHON, "-m", "pip", *install], cwd=ROOT, stdout=sys.stderr, check=True)
    receipt.write_bytes(project)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be asked to run this
        sys.exit(f"etui needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    try:
        set_up(sys.argv[1:])
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed, as shown above.")
    print(PYTHON)
