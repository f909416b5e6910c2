"""`etui fill --all`: prints the fills, and keeps its place in the cache folder when it is stopped."""

import hashlib
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_cache_path

from etui import __version__
from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.base.files import write_atomically
from etui.base.wording import counted
from etui.cli.output import finish_search, print_json_array, print_lines, status_line, tell
from etui.fill.engine.job import Job
from etui.fill.runners.every_fill import Progress, every_fill
from etui.fill.runners.filler import Filler
from etui.words.index.dictionary import Dictionary
from etui.words.index.packed import pack

_OUT_OF_TIME, _INTERRUPTED = 3, 130


def list_every_fill(filler: Filler, job: Job, arguments: Namespace) -> int:
    network, scope = job.network(filler.dictionary)
    if not scope:
        raise EtuiError("there is nothing to fill: empty some cells first")
    labels, listing = [str(network.slots[slot].label) for slot in scope], not arguments.count
    saved, progress = _saved_place(job, filler.dictionary, listing=listing), Progress()
    if saved.exists() and not arguments.restart:
        progress = Progress.from_json(saved.read_bytes())
        tell(f"Going on after {counted(progress.found, 'fill')}; --restart begins again.")
    stop, started = Budget(), time.perf_counter()
    # Between tasks, so that what has been printed and what is saved agree.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.cancel())

    def fills() -> Iterator[tuple[str, ...]]:
        limit = Budget(seconds=arguments.timeout, within=stop)
        with status_line() as show:
            for batch in every_fill(filler, job, progress, limit, listing=listing):
                if batch and sys.stdout.isatty():
                    show("")
                else:
                    parts = counted(sum(map(len, progress.queue)), "part")
                    show(
                        f"{progress.found:,} found in {time.perf_counter() - started:.0f} s; {parts} waiting"
                    )
                yield from batch

    try:
        if arguments.json and listing:
            print_json_array(dict(zip(labels, words, strict=True)) for words in fills())
        else:
            print_lines(" ".join(words).upper() for words in fills())
    except EtuiError:
        _save(saved, progress)
        raise
    if progress.queue:
        _save(saved, progress)
        tell(f"Stopped after {counted(progress.found, 'fill')}. The same command goes on from here.")
        return _INTERRUPTED if stop.spent else _OUT_OF_TIME
    saved.unlink(missing_ok=True)
    if not listing:
        print(progress.found)
    return finish_search(progress.found, "fill", started)


def _saved_place(job: Job, dictionary: Dictionary, *, listing: bool) -> Path:
    """Named for all that decides the fills."""
    search = (__version__, job.grid.rows, job.rules, job.squares and sorted(job.squares), listing)
    name = hashlib.sha256(repr(search).encode() + pack(dictionary)).hexdigest()[:24]
    return user_cache_path("etui", appauthor=False) / "searches" / f"{name}.json"


def _save(path: Path, progress: Progress) -> None:
    if progress != Progress():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, progress.as_json().encode())
