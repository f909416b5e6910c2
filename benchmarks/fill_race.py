"""Running fillers under one limit of processor time, checking their fills, and keeping each result."""

import json
import os
import resource
import signal
import subprocess
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryFile
from typing import NamedTuple

from benchmarks.fill_checker import faults, read_rows, written_entries
from benchmarks.fill_programs import MIN_SCORE, Program
from etui.base.errors import EtuiError

_WARM_UP = "## Grid\n...\n...\n...\n"


class Ending(StrEnum):
    FILLED = "filled"
    NO_FILL = "no fill"
    TIME_OUT = "time-out"
    FAULTY = "faulty fill"


class Run(NamedTuple):
    ending: Ending
    seconds: float
    mean_score: float = 0
    """Of the entries that the filler wrote."""


class Race:
    """A run that `record` already holds is not made again, though its fill is checked again."""

    def __init__(self, list_name: str, scores: Mapping[str, int], limit: int, record: Path) -> None:
        self.limit = limit
        self._list_name = list_name
        self._scores = scores
        self._record = record
        self._warm: set[str] = set()
        record.touch()
        self._kept = {tuple(kept["run"]): kept for kept in map(json.loads, record.read_text().splitlines())}

    def run(self, program: Program, grid: Path, seed: int) -> Run:
        given, key = read_rows(grid.read_text()), (self._list_name, self.limit, program.name, grid.stem, seed)
        if key not in self._kept:
            self._warm_up(program)
            ending, spent, printed = self._limited(program, grid, seed)
            rows = program.read(given, printed) if ending is Ending.FILLED else []
            self._kept[key] = {"run": key, "ending": ending, "seconds": round(spent, 4), "rows": rows}
            with self._record.open("a") as record:
                print(json.dumps(self._kept[key]), file=record)
        kept = self._kept[key]
        run = Run(Ending(kept["ending"]), kept["seconds"])
        if run.ending is not Ending.FILLED:
            return run
        if any(faults(given, kept["rows"], self._scores, MIN_SCORE)):
            return run._replace(ending=Ending.FAULTY)
        return run._replace(
            mean_score=fmean(map(self._scores.__getitem__, written_entries(given, kept["rows"])))
        )

    def _warm_up(self, program: Program) -> None:
        """Compiles the bytecode, and lets etui cache the list."""
        if program.name not in self._warm:
            self._warm.add(program.name)
            grid = Path("warm-up.puzzle").absolute()
            grid.write_text(_WARM_UP)
            subprocess.run(program.command(grid, 0), capture_output=True, check=False)

    def _limited(self, program: Program, grid: Path, seed: int) -> tuple[Ending, float, str]:
        command = program.command(grid, seed)
        with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
            process = subprocess.Popen(command, stdout=output, stderr=errors)
            resource.prlimit(process.pid, resource.RLIMIT_CPU, (self.limit, self.limit))
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            output.seek(0)
            errors.seek(0)
            printed, said = output.read(), errors.read()
        endings = {0: Ending.FILLED, program.no_fill_status: Ending.NO_FILL, -signal.SIGKILL: Ending.TIME_OUT}
        if process.returncode not in endings or "Traceback" in said:
            raise EtuiError(f"{' '.join(command)} failed with status {process.returncode}: {said}")
        return endings[process.returncode], usage.ru_utime + usage.ru_stime, printed
