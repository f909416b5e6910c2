"""Finding the editors, and waiting for them."""

import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import pytest

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[2]
INSTALLED_BY_CI = Path.home() / ".cache/etui-ci/editors/bin"
# Only a failing test waits this long, so it can allow for a very busy machine.
PATIENCE_SECONDS = 45


def require(*names: str) -> Path:
    """The first of these programs that is installed. Without one, the test is skipped, or fails in CI."""
    for name in names:
        if found := shutil.which(name, path=INSTALLED_BY_CI) or shutil.which(name):
            return Path(found)
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    give_up(f"{names[0]} is not installed: see docs/development.md")


def path_led_by(folder: Path) -> str:
    return os.pathsep.join([str(folder), os.environ["PATH"]])


def eventually(look: Callable[[], T], accept: Callable[[T], object] = bool) -> T:
    """Look until what is seen is acceptable, and return it. Editors answer in their own time."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not accept(seen := look()):
        assert time.monotonic() < deadline, f"gave up waiting; last saw {seen!r}"
        time.sleep(0.05)
    return seen
