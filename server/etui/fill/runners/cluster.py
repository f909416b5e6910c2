"""A Dask cluster in place of worker processes. Its workers need the same version of etui."""

import uuid
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any, Self, TypeVar

from distributed import Client, KilledWorker, WorkerPlugin, get_worker

from etui import __version__
from etui.base.budget import Budget
from etui.base.errors import EtuiError, WorkerLost
from etui.words.index.dictionary import Dictionary
from etui.words.index.packed import pack, unpack

T = TypeVar("T")

_CONNECT_SECONDS = 5
_POLL_SECONDS = 0.2


class _Words(WorkerPlugin):  # type: ignore[misc]
    """Dask gives a plugin to every worker, also to those that join later."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.name = f"etui-{uuid.uuid4()}"
        self._packed, self._keep_letters, self._version = (
            pack(dictionary),
            dictionary.keep_letters,
            __version__,
        )

    def setup(self, worker: Any) -> None:
        if self._version != __version__:
            raise EtuiError(f"a worker of the cluster has etui {__version__}, and this is {self._version}")
        self.dictionary = unpack(self._packed, self._keep_letters)


class ClusterPool:
    def __init__(self, dictionary: Dictionary, address: str) -> None:
        self._words = _Words(dictionary)
        try:
            self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise EtuiError(f"no Dask scheduler answers at {address}: {error}") from None

    def __enter__(self) -> Self:
        try:
            self._client.register_plugin(self._words)
        except ImportError as error:
            self._client.close()
            raise EtuiError(f"the cluster's scheduler and workers need etui: {error}") from None
        return self

    def __exit__(self, *_: object) -> None:
        with self._client, suppress(OSError):
            if self._client.status == "running":
                self._client.unregister_worker_plugin(self._words.name)

    def in_order(self, tasks: Iterable[Callable[[Dictionary], T]], budget: Budget) -> Iterator[T]:
        """`tasks` must end. Dask gives a lost worker's tasks to the others."""
        futures = [self._client.submit(_run, task, self._words.name, pure=False) for task in tasks]
        while futures:
            budget.spend(0)
            try:
                result = futures[0].result(_POLL_SECONDS)
            except TimeoutError:
                continue
            except KilledWorker:
                raise WorkerLost from None
            except CancelledError:
                raise EtuiError("the connection to the cluster was lost") from None
            del futures[0]
            yield result


def _run(task: Callable[[Dictionary], T], words: str) -> T:
    return task(get_worker().plugins[words].dictionary)
