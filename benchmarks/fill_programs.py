"""etui and its peers as fillers: how each is started, and how its answer is read."""

import re
import sys
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from benchmarks.bench import ETUI
from benchmarks.fill_checker import Rows, entry, open_slots, read_rows
from benchmarks.timing import program
from etui.base.errors import EtuiError

MIN_SCORE = 50
_NEVER_SECONDS = 3600
"""etui's own limit goes by the clock, so it is put out of reach."""
_QXW_POINTS_PER_DECADE = 10
"""qxw reads a score as the logarithm of a weight."""
_BLACKSQUARE = str(Path(__file__).resolve().with_name("fill_blacksquare.py"))


class Program(NamedTuple):
    name: str
    command: Callable[[Path, int], list[str]]
    """For a grid's file and a seed."""
    read: Callable[[Rows, str], Rows]
    """The filled rows, from the given rows and what was printed."""
    no_fill_status: int


def etui(words: str, *, polished: bool) -> Program:
    options = ["--words", words, f"--min-score={MIN_SCORE}", f"--timeout={_NEVER_SECONDS}", "--jobs=1"]
    effort = [] if polished else ["--effort=0"]
    return Program(
        "etui, default effort" if polished else "etui",
        lambda grid, seed: [*ETUI, "fill", str(grid), f"--seed={seed}", *options, *effort],
        lambda _, printed: read_rows(printed),
        no_fill_status=1,
    )


def qxw(scores: Mapping[str, int], folder: Path) -> Program:
    executable, words, deck = program("qxw"), folder / "qxw.txt", folder / "qxw.qxd"
    lines = (f"{word} {(score - MIN_SCORE) / _QXW_POINTS_PER_DECADE:g}\n" for word, score in _usable(scores))
    words.write_text("".join(lines))

    def command(grid: Path, _: int) -> list[str]:
        rows = read_rows(grid.read_text())
        lights = (
            " ".join([*(f"r{row}c{column}" for row, column in slot), f"={entry(rows, slot)}"])
            for slot in open_slots(rows)
        )
        deck.write_text(f".DICTIONARY 1 {words}\n.UNIQUE 1\n" + "\n".join(lights).replace(".", "?") + "\n")
        return [executable, "-b", str(deck)]

    def read(given: Rows, printed: str) -> Rows:
        cells = [list(row) for row in given]
        for slot, word in zip(open_slots(given), re.findall(r"(?m)^W\d+ (\w+)", printed), strict=True):
            for (row, column), letter in zip(slot, word, strict=True):
                cells[row][column] = letter
        return ["".join(row) for row in cells]

    return Program("qxw", command, read, no_fill_status=4)


def blacksquare(scores: Mapping[str, int], folder: Path) -> Program:
    if find_spec("blacksquare") is None:
        raise EtuiError("this section needs blacksquare: pip install -e '.[bench]'")
    words = folder / "blacksquare.dict"
    words.write_text("".join(f"{word};{score}\n" for word, score in _usable(scores)))
    # Or numpy starts a thread for each core, which spends processor time on nothing.
    start = ["env", "OPENBLAS_NUM_THREADS=1", sys.executable, "-P", _BLACKSQUARE, str(words)]
    return Program(
        "blacksquare",
        lambda grid, _: [*start, *read_rows(grid.read_text())],
        lambda _, printed: printed.split(),
        no_fill_status=4,
    )


def _usable(scores: Mapping[str, int]) -> list[tuple[str, int]]:
    """The peers are spared reading words that they may not use."""
    return [
        (word, score) for word, score in scores.items() if score >= MIN_SCORE and re.fullmatch("[A-Z]+", word)
    ]
