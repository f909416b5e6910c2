"""Worker processes that run tasks ahead of time, and hand back the results in order."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, Self, TypeVar

from etui.base.budget import Budget
from etui.base.errors import EtuiError, WorkerLost
from etui.words.index.dictionary import Dictionary
from etui.words.index.packed import pack, unpack

T = TypeVar("T")

_POLL_SECONDS = 0.05
_NICENESS = 10
"""The editor and its server come first."""


class WorkerPool:
    """Starts workers as tasks need them, and ends them all on leaving its `with` block."""

    def __init__(self, dictionary: Dictionary, size: int) -> None:
        self._dictionary = dictionary
        self._size = size
        self._processes: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, int] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in list(self._processes):
            self._dismiss(worker)

    def in_order(self, tasks: Iterable[Callable[[Dictionary], T]], budget: Budget) -> Iterator[T]:
        """Tasks must pickle. Raises `BudgetSpent` soon after `budget` is cancelled."""
        for worker in list(self._busy):
            self._dismiss(worker)
        waiting, results, due = enumerate(tasks), {}, 0
        try:
            while True:
                while len(self._busy) < self._size and (numbered := next(waiting, None)):
                    idle = [one for one in self._processes if one not in self._busy]
                    worker = idle[0] if idle else self._hire()
                    worker.send(numbered[1])
                    self._busy[worker] = numbered[0]
                if not self._busy:
                    return
                budget.spend(0)
                ready = wait(self._busy, _POLL_SECONDS)
                for worker in [one for one in self._busy if one in ready]:
                    results[self._busy.pop(worker)] = worker.recv()
                while due in results:
                    result, due = results.pop(due), due + 1
                    if isinstance(result, EtuiError):
                        raise result
                    yield result
        except (EOFError, OSError):
            self.__exit__()
            raise WorkerLost from None

    def _hire(self) -> Connection:
        # Not fork, which copies the locks that the server's other threads hold.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self._processes[ours] = process
        ours.send(self._dictionary.keep_letters)
        ours.send_bytes(pack(self._dictionary))
        return ours

    def _dismiss(self, worker: Connection) -> None:
        process = self._processes.pop(worker)
        self._busy.pop(worker, None)
        process.kill()
        process.join()
        worker.close()


def _work(connection: Connection) -> None:
    # Ctrl-C reaches the whole process group, and the parent deals with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):
        keep_letters = connection.recv()
        dictionary = unpack(connection.recv_bytes(), keep_letters)
        while True:
            try:
                result: Any = connection.recv()(dictionary)
            except EtuiError as error:
                result = error
            connection.send(result)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
