"""The language server during a long fill: its hovers, and its workers' memory."""

import re
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.bench import Bench
from benchmarks.figures import Figure, megabytes, multiple
from benchmarks.fill_checker import read_rows
from benchmarks.fill_programs import MIN_SCORE
from benchmarks.lsp_client import Client, etui_server
from benchmarks.sections.grids import GRIDS
from benchmarks.sections.lists import ENTRIES, keys_like
from benchmarks.timing import percentile_95
from etui.base.errors import EtuiError

_HOVERS = 200
_PAUSE_SECONDS = 0.02
_MEMORY_SECONDS = 20
_MEMORY_GOAL = 150e6


class _FillingClient(Client):
    def start_fill(self) -> None:
        """Does not wait for the answer."""
        corner = {"line": 1, "character": 0}
        where = {**self.document, "range": {"start": corner, "end": corner}}
        params = {"command": "etui.fill", "arguments": [where]}
        self._send({"id": "fill", "method": "workspace/executeCommand", "params": params})

    def worker_peaks(self) -> list[int]:
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/children")
        children = [Path("/proc", child) for thread in threads for child in thread.read_text().split()]
        workers = [child for child in children if "spawn_main" in (child / "cmdline").read_text()]
        if not workers:
            raise EtuiError("no worker was running, so nothing was measured during a fill")
        return [int(re.findall(r"VmHWM:\s*(\d+)", (one / "status").read_text())[0]) * 1024 for one in workers]


def hover_figures(bench: Bench) -> Iterator[Figure]:
    keys = [entry.key for entry in bench.entries if 3 <= len(entry.key) <= 15]
    lines = [*_endless_grid(), "## Notes", *Random(0).sample(keys, _HOVERS)]

    def hovers() -> Iterator[float]:
        for line in range(len(lines) - _HOVERS, len(lines)):
            time.sleep(_PAUSE_SECONDS)
            yield client.hover(line).seconds

    with _FillingClient(etui_server(bench.words), lines) as client:
        list(hovers())  # Builds the index.
        idle = list(hovers())
        client.start_fill()
        busy = list(hovers())
        client.worker_peaks()
    for name, summary in (("median", median), ("95th percentile", percentile_95)):
        yield multiple(f"hover during a fill, against idle, {name}", summary(busy), summary(idle), at_most=2)


def memory_figure(bench: Bench) -> Figure:
    random, words = Random(0), bench.scratch / "all-usable.dict"
    entries = (f"{key};{random.randint(MIN_SCORE, 100)}\n" for key in keys_like(bench, random))
    words.write_text("".join(entries), encoding="utf-8")
    with _FillingClient(etui_server(words), _endless_grid()) as client:
        client.start_fill()
        time.sleep(_MEMORY_SECONDS)
        peak = max(client.worker_peaks())
    work = f"peak memory of a worker, {ENTRIES:,} entries"
    return Figure(work, megabytes(peak), goal=f"< {megabytes(_MEMORY_GOAL)}", met=peak < _MEMORY_GOAL)


def _endless_grid() -> list[str]:
    """A 21x21 for its many lengths of slot, and below it an open 9x9 that keeps the search going."""
    rows = read_rows((GRIDS / "sunday-1.puzzle").read_text())
    return ["## Grid", *rows, "#" * 21, *["." * 9 + "#" * 12] * 9]
