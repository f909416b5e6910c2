"""Diagnostics and completions in a half-made grid, by the clock, against an empty handler."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from benchmarks.bench import Bench
from benchmarks.figures import Figure, above, megabytes, multiple
from benchmarks.lsp_client import EMPTY_SERVER, Client, etui_server
from benchmarks.timing import percentile_95
from etui.puzzle.edits.renumber import renumber
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.text import apply_edits

GRIDS = Path(__file__).resolve().parents[1] / "grids"
_KEYSTROKES = 120
_EDITS = 20_000
_EDITS_PER_COMPLETION = 20
_GOAL = 0.050


def run(bench: Bench) -> Iterator[Figure]:
    sunday = (GRIDS / "sunday-1.puzzle").read_text(encoding="utf-8").split()[2:]
    # The same pattern of blocks over and over, walled off so that no slot is longer.
    largest = [((row + "#") * 3)[:50] for row in ([*sunday, "#" * 21] * 3)[:50]]
    small, large = _session(etui_server(bench.words), sunday), _session(etui_server(bench.words), largest)
    floor = _session(EMPTY_SERVER, sunday)[1]
    for name, ours, ours_large in zip(("diagnostics", "completions"), small, large, strict=True):
        yield above(f"21x21: {name} after a keystroke, 95th percentile", ours, floor, _GOAL)
        yield multiple(f"50x50: {name}, against 21x21", ours_large, ours, at_most=round(50**2 / 21**2, 1))
    early, late = _memory_over_edits(etui_server(bench.words), sunday)
    yield multiple(f"memory after {_EDITS:,} edits, against {_EDITS // 10:,}", late, early, 1.05, megabytes)


def _memory_over_edits(command: Sequence[str], rows: Sequence[str]) -> tuple[int, int]:
    lines, random, early = ["## Grid", *rows], Random(0), 0
    squares = [(row, at) for row, line in enumerate(rows, 1) for at, one in enumerate(line) if one != "#"]
    with Client(command, lines) as client:
        for number in range(1, _EDITS + 1):
            row, at = random.choice(squares)
            lines[row] = lines[row][:at] + random.choice("AEIORSTLN......") + lines[row][at + 1 :]
            client.change(lines, await_diagnostics=True)
            if number % _EDITS_PER_COMPLETION == 0:
                client.completion(row, at)
            if number == _EDITS // 10:
                early = client.resident_bytes()
        return early, client.resident_bytes()


def _session(command: Sequence[str], rows: Sequence[str]) -> tuple[float, float]:
    """Types common letters into random cells, and asks for completions after each."""
    text = "\n".join(["## Grid", *rows, ""])
    text = apply_edits(text, renumber(parse(text)).edits).replace(".  ~", ". A clue of a usual length ~")
    lines, random, diagnostics, completions = text.split("\n"), Random(0), [], []
    with Client(command, lines) as client:
        for _ in range(_KEYSTROKES):
            row = random.randint(1, len(rows))
            if not (empty := [dot.start() for dot in re.finditer(r"\.", lines[row])]):
                continue
            typed, asked = random.choice(empty), random.choice(empty)
            lines[row] = lines[row][:typed] + random.choice("AEIORSTLN") + lines[row][typed + 1 :]
            diagnostics.append(client.change(lines, await_diagnostics=command != EMPTY_SERVER))
            completions.append(client.completion(row, asked if asked != typed + 1 else typed).seconds)
    return percentile_95(diagnostics), percentile_95(completions)
