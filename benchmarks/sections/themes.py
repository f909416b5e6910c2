"""From a theme, a seed entry or nothing to a filled grid: the whole of `etui new --fill`, by the clock."""

import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks.bench import ETUI, Bench
from benchmarks.figures import Figure, seconds, share
from etui.grid.grid import Grid
from etui.puzzle.syntax.parse import parse

_THEMES = Path(__file__).resolve().parents[1] / "themes.txt"
_SEEDS = (
    "hotmess guiltypleasure dontjinxit plottwist spoileralert "
    "nobrainer cheatcode escaperoom icanteven sidehustle"
)


def themes() -> list[list[list[str]]]:
    """The ordinary ones and the dense."""
    parts = _THEMES.read_text("utf-8").split("\n## ")[1:]
    return [[line.split() for line in part.splitlines()[1:]] for part in parts]


def run(bench: Bench) -> Iterator[Figure]:
    ordinary, dense = ([["--theme", *theme] for theme in group] for group in themes())
    seeded = [["--max-words", "72", "--theme", entry] for entry in _SEEDS.split()]
    lattices = [["--style", "british", "--seed", str(seed)] for seed in range(10)]
    yield from _figures(
        bench, "ordinary themes, with at most 18 threes and two long entries", ordinary, 10, 0.95, _is_roomy
    )
    yield from _figures(bench, "dense themes", dense, 30, 0.75, lambda grid, _: len(grid.slots) <= 78)
    yield from _figures(
        bench, "themeless round a seed entry", seeded, 30, 0.9, lambda grid, _: len(grid.slots) <= 72
    )
    yield from _figures(bench, "British", lattices, 5, 1, lambda grid, _: grid.looks_british)


def _is_roomy(grid: Grid, flags: Sequence[str]) -> bool:
    entries = [grid.pattern(slot).upper() for slot in grid.slots]
    long_ones = sum(len(entry) >= 8 and entry not in flags for entry in entries)
    return len(entries) <= 78 and sum(len(entry) == 3 for entry in entries) <= 18 and long_ones >= 2


def _figures(
    bench: Bench,
    work: str,
    runs: list[list[str]],
    limit: int,
    goal: float,
    passes: Callable[[Grid, Sequence[str]], bool],
) -> Iterator[Figure]:
    times = []
    for flags in runs:
        started = time.perf_counter()
        command = [*ETUI, "new", "15", "--fill", f"--timeout={limit}", "--words", bench.words, *flags]
        grid = parse(subprocess.run(command, capture_output=True, text=True, check=False).stdout).grid
        taken = time.perf_counter() - started
        times += (
            [taken]
            if grid and all(map(grid.entry, grid.slots)) and passes(grid, flags) and taken <= limit
            else []
        )
    yield share(f"{work}: filled within {limit} s", len(times), len(runs), goal)
    yield Figure(f"{work}: median time of those", seconds(median(times)) if times else "")
