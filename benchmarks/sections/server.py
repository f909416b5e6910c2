"""The language server against an empty pygls server, by the clock."""

import time
from collections.abc import Iterator, Sequence

from benchmarks.bench import Bench
from benchmarks.figures import Figure, above, megabytes, multiple
from benchmarks.lsp_client import EMPTY_SERVER, Client, etui_server
from benchmarks.mixed_requests import REQUESTS, mixed_load
from benchmarks.timing import in_turns, percentile_95

MEMORY_GOAL = 60e6
_ROUND_TRIPS = [
    ("completion", Client.completion, 0.016),
    ("hover", Client.hover, 0.005),
    ("code action", Client.code_actions, 0.050),
]


def run(bench: Bench) -> Iterator[Figure]:
    command = etui_server(bench.words)
    _first_completion(command)  # Compiles the bytecode.
    starts = in_turns(7, lambda: _first_completion(command), lambda: _first_completion(EMPTY_SERVER))
    yield multiple("start to first completion", starts[0], starts[1], at_most=1.5)

    ours, empty = mixed_load(command, [entry.key for entry in bench.entries])
    for name, ask, goal in _ROUND_TRIPS:
        slow, floor = percentile_95(ours.seconds[ask]), percentile_95(empty.seconds[ask])
        yield above(f"{name} round trip, 95th percentile", slow, floor, goal)
    work = f"memory after {REQUESTS:,} mixed requests"
    yield above(work, ours.resident_bytes, empty.resident_bytes, MEMORY_GOAL, megabytes)


def _first_completion(command: Sequence[str]) -> float:
    started = time.perf_counter()
    with Client(command, ["bi..r."]) as client:
        client.completion(0)
        return time.perf_counter() - started
