"""What every section is given: the word list, a scratch folder, and the way to start etui."""

import os
import platform
import re
import sys
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from etui.words.index.bundled import BUNDLED
from etui.words.index.entry import Entry
from etui.words.lists.loading import load_list

ETUI = [sys.executable, "-P", "-m", "etui"]


class FillOptions(NamedTuple):
    limit: int = 30
    """Seconds of processor time for one run."""
    seeds: int = 5
    skip_bundled: bool = False
    record: Path | None = None


class Bench:
    def __init__(self, words: str, scratch: Path, fill: FillOptions) -> None:
        self.fill = fill
        self.words = words if words == BUNDLED else str(Path(words).resolve())
        self.scratch = scratch
        # Programs keep their bytecode, as installed ones do, and see none of the user's lists or settings.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.pop("PYTHONUNBUFFERED", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
        os.environ["XDG_CACHE_HOME"] = str(self.cache)
        os.environ["XDG_DATA_HOME"] = str(scratch / "data")
        os.chdir(scratch)
        self.dictionary = load_list(self.words).dictionary

    @property
    def cache(self) -> Path:
        return self.scratch / "cache"

    @cached_property
    def entries(self) -> list[Entry]:
        """All that may be suggested, shortest first and then in dictionary order."""
        return [entry for entry in self.dictionary if entry.score]

    def description(self) -> str:
        processor = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text()) or [
            platform.machine()
        ]
        name = "the bundled list" if self.words == BUNDLED else Path(self.words).name
        return (
            f"{len(self.dictionary):,} entries from {name}; Python {platform.python_version()}; "
            f"{os.cpu_count()} cores of {processor[0]}; load average {os.getloadavg()[0]:.1f}"
        )
