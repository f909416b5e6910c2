"""Taking measurements. Rivals take turns, so that a busy machine slows them alike."""

import os
import resource
import shutil
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median, quantiles
from tempfile import NamedTemporaryFile
from typing import NamedTuple

from etui.base.errors import EtuiError


class Usage(NamedTuple):
    seconds: float
    """Processor time, user and system."""
    peak_bytes: int


def processor_time(work: Callable[[], object], repeats: int = 1) -> float:
    started = time.process_time()
    for _ in range(repeats):
        work()
    return (time.process_time() - started) / repeats


def in_turns(rounds: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each measure."""
    samples = [[measure() for measure in measures] for _ in range(rounds)]
    return [median(column) for column in zip(*samples, strict=True)]


def percentile_95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


def program(name: str) -> str:
    """The path of the program that the Debian package `name` installs."""
    path = shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/games"]))
    if path is None:
        raise EtuiError(f'this section needs the program "{name}": apt-get install {name}')
    return path


def run_process(command: Sequence[str], output: Path) -> Usage:
    # Through GNU time, because a child of ours would inherit our peak memory.
    with NamedTemporaryFile("r") as report, output.open("wb") as printed:
        before = _children_seconds()
        timed = [program("time"), "--quiet", "--format=%M", f"--output={report.name}", *command]
        done = subprocess.run(timed, stdout=printed, stderr=subprocess.PIPE, text=True, check=False)
        spent = _children_seconds() - before
        # A search without results exits 1.
        if done.returncode > 1 or "Traceback" in done.stderr:
            raise EtuiError(f"{' '.join(command)} failed: {done.stderr}")
        return Usage(spent, int(report.read()) * 1024)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
