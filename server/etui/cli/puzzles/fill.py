"""`etui fill`"""

import sys
import threading
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.cli.options import add_list_options, dictionary_for
from etui.cli.output import as_json, finish_search, print_json_array, print_lines, status_line, tell
from etui.cli.puzzles.puzzle_file import PuzzleFile, open_puzzle
from etui.fill.engine.job import Job, Verdict
from etui.fill.report import describe, trouble
from etui.fill.runners.filler import Filler
from etui.puzzle.edits.cells import write_letters
from etui.puzzle.syntax.clues import read_labels

_STATUSES = {Verdict.FILLED: 0, Verdict.IMPOSSIBLE: 1, Verdict.UNDECIDED: 3}
_PROGRESS_SECONDS = 0.5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="when to give up (default: 30)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives another fill")
    parser.add_argument(
        "--effort", type=int, metavar="N", help="work on the scores; 0 stops at the first fill"
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="worker processes (default: one per core)")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--write", action="store_true", help="change the file instead of printing it")
    how.add_argument("--slot", metavar="A17", help="list the words for this slot that lead to a whole fill")
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    flags = {
        "fill.timeout": arguments.timeout,
        "fill.effort": arguments.effort,
        "fill.workers": arguments.jobs,
    }
    file = open_puzzle(arguments.file, arguments, flags)
    settings = file.settings
    job = Job(file.grid(), settings.rules(file.puzzle), seed=arguments.seed)
    dictionary = dictionary_for(settings)
    with Filler(dictionary, settings.fill_workers, may_work_here=True) as filler:
        if arguments.slot:
            return _list_proven(filler, job, file, arguments)
        with _progress(settings.fill_timeout):
            outcome = filler.first_fill(job, Budget(seconds=settings.fill_timeout))
            outcome = filler.polished(job, outcome, settings.fill_effort, Budget())
    text = (
        file.edited(write_letters(file.puzzle, outcome.letters))
        if outcome.verdict is Verdict.FILLED
        else None
    )
    if text is not None and arguments.write:
        file.write(text)
    if arguments.json:
        print(
            as_json(
                {
                    "result": outcome.verdict.value,
                    "text": text,
                    "trouble": [str(slot.label) for slot in trouble(outcome)],
                }
            )
        )
    elif text is not None and not arguments.write:
        sys.stdout.buffer.write(text.encode())
    tell(describe(job, outcome, dictionary, settings.fill_timeout))
    return _STATUSES[outcome.verdict]


def _list_proven(filler: Filler, job: Job, file: PuzzleFile, arguments: Namespace) -> int:
    labels, started = read_labels(arguments.slot), time.perf_counter()
    slot = job.grid.by_label.get(labels[0]) if labels else None
    if slot is None or job.grid.entry(slot):
        raise EtuiError(f'{file.path}: has no open slot "{arguments.slot}"; name one as A17 or D3')
    words = filler.proven_words(job, slot, Budget(seconds=file.settings.fill_timeout))
    if arguments.json:
        return finish_search(
            print_json_array({"key": word.key, "score": word.score} for word in words), "word", started
        )
    return finish_search(print_lines(word.key for word in words), "word", started)


@contextmanager
def _progress(limit: float) -> Iterator[None]:
    """A line that counts the seconds, on a terminal only."""
    started, done = time.monotonic(), threading.Event()

    def count(show: Callable[[str], None]) -> None:
        while not done.wait(_PROGRESS_SECONDS):
            show(f"filling: {time.monotonic() - started:.0f} of {limit:g} s")

    with status_line() as show:
        counter = threading.Thread(target=count, args=[show], daemon=True)
        counter.start()
        try:
            yield
        finally:
            done.set()
            counter.join()
