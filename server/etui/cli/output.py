"""Results go to standard output; counts, times and remarks to standard error."""

import json
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice

from etui.base.wording import counted
from etui.words.index.entry import Entry

_BATCH_SECONDS = 0.02
_LARGEST_BATCH = 1024
_PROGRESS_SECONDS = 0.5


def tell(message: str) -> None:
    print(message, file=sys.stderr)


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """Yields a way to show progress on one line, on a terminal only."""

    def show(message: str) -> None:
        if sys.stderr.isatty():
            print(f"\r\x1b[K{message}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def entry_json(entry: Entry) -> dict[str, object]:
    return {"word": entry.spelling, "key": entry.key, "score": entry.score} | (
        {"familiarity": entry.familiarity} if entry.familiarity else {}
    )


def print_lines(lines: Iterable[str]) -> int:
    """Print as they come, in batches that grow while lines come fast. Returns how many there were."""
    source, count, size = iter(lines), 0, 1
    while True:
        started = time.perf_counter()
        batch = list(islice(source, size))
        if not batch:
            return count
        print("\n".join(batch), flush=True)
        count += len(batch)
        size = min(size * 2, _LARGEST_BATCH) if time.perf_counter() - started < _BATCH_SECONDS else 1


def print_json_array(values: Iterable[object]) -> int:
    """One valid array, an element a line, streamed."""

    def lines() -> Iterator[str]:
        mark = "["
        for value in values:
            yield f"{mark} {as_json(value)}"
            mark = ","
        yield "[]" if mark == "[" else "]"

    return print_lines(lines()) - 1


def print_groups(groups: dict[str, list[str]], *, json: bool) -> int:
    """Each heading, and its lines indented. Returns how many lines the groups hold."""
    if json:
        print(as_json(groups))
    else:
        print_lines(
            line for name, lines in groups.items() for line in (f"{name}:", *(f"  {one}" for one in lines))
        )
    return sum(map(len, groups.values()))


def finish_search(count: int, noun: str, started: float) -> int:
    """Report the count and the time, and return the exit status."""
    tell(counted(count, noun))
    tell(f"search completed in {time.perf_counter() - started:.3f} seconds")
    return 0 if count else 1


@contextmanager
def counting_seconds(doing: str, limit: float) -> Iterator[None]:
    """A line that counts the seconds, on a terminal only."""
    started, done = time.monotonic(), threading.Event()

    def count(show: Callable[[str], None]) -> None:
        while not done.wait(_PROGRESS_SECONDS):
            show(f"{doing}: {time.monotonic() - started:.0f} of {limit:g} s")

    with status_line() as show:
        counter = threading.Thread(target=count, args=[show], daemon=True)
        counter.start()
        try:
            yield
        finally:
            done.set()
            counter.join()
