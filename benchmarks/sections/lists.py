"""Big lists: loading against a plain `dict`, growth with size, memory, and completions during a reload."""

import shutil
import sys
import time
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.bench import Bench
from benchmarks.figures import Figure, above, megabytes, multiple, require_same, seconds
from benchmarks.lsp_client import EMPTY_SERVER, Client, etui_server
from benchmarks.mixed_requests import REQUESTS, mixed_load
from benchmarks.sections.server import MEMORY_GOAL
from benchmarks.timing import Usage, percentile_95, run_process
from etui.words.index.entry import MAX_LENGTH

ENTRIES = 600_000
_HAN_CHARACTERS = 5000
_ROUNDS = 3
_FRAME = 0.016
_RELOAD_SECONDS = 60
_LOADER = str(Path(__file__).resolve().parents[1] / "load_once.py")


def run(bench: Bench) -> Iterator[Figure]:
    random = Random(0)
    keys, han_keys = keys_like(bench, random), _han_keys(random)
    in_order = _write(bench.scratch / "sorted.dict", sorted(keys))
    shuffled = _write(bench.scratch / "shuffled.dict", keys)
    han = _write(bench.scratch / "han.dict", han_keys)
    tenth = _write(bench.scratch / "tenth.dict", keys[: ENTRIES // 10])
    _loads(bench, tenth, rounds=1)  # Compiles the bytecode.

    firsts = {}
    for name, path in (
        ("sorted", in_order),
        ("shuffled", shuffled),
        (f"{_HAN_CHARACTERS:,} characters", han),
    ):
        plain, firsts[path], cached = _loads(bench, path, _ROUNDS)
        yield multiple(f"{ENTRIES:,} entries, {name}, first load", firsts[path].seconds, plain.seconds, 2)
        yield multiple(f"{ENTRIES:,} entries, {name}, cached", cached.seconds, plain.seconds, 0.2)

    whole, part = firsts[shuffled], _loads(bench, tenth, _ROUNDS)[1]
    yield multiple("ten times the entries, shuffled: time", whole.seconds, part.seconds, 12)
    yield multiple("ten times the entries: peak memory", whole.peak_bytes, part.peak_bytes, 12, megabytes)

    for name, path, listed in (("Latin", shuffled, keys), (f"{_HAN_CHARACTERS:,} characters", han, han_keys)):
        shutil.rmtree(bench.cache, ignore_errors=True)
        ours, empty = mixed_load(etui_server(path), listed)
        work = f"server memory after a first load and {REQUESTS:,} requests, {name}"
        yield above(work, ours.resident_bytes, empty.resident_bytes, MEMORY_GOAL, megabytes)
    yield from _during_reload(shuffled)


def keys_like(bench: Bench, random: Random) -> list[str]:
    """The list's own keys, made up to size with splices of two of them; in no order."""
    own = [entry.key for entry in bench.entries]
    keys = set(own[:ENTRIES])
    while len(keys) < ENTRIES:
        first, second = random.choices(own, k=2)
        keys.add((first[: random.randint(1, 8)] + second[-random.randint(1, 8) :])[:MAX_LENGTH])
    return random.sample(sorted(keys), ENTRIES)


def _han_keys(random: Random) -> list[str]:
    """Words of two to eight characters, whose frequencies follow Zipf's law; in no order."""
    characters = [chr(ord("一") + rank) for rank in range(_HAN_CHARACTERS)]
    weights = list(accumulate(1 / (rank + 10) for rank in range(_HAN_CHARACTERS)))
    keys: dict[str, None] = {}
    while len(keys) < ENTRIES:
        keys["".join(random.choices(characters, cum_weights=weights, k=random.randint(2, 8)))] = None
    return list(keys)


def _write(path: Path, keys: list[str]) -> Path:
    scores = Random(0).choices(range(1, 100), k=len(keys))
    lines = (f"{key.upper()};{score}\n" for key, score in zip(keys, scores, strict=True))
    path.write_text("".join(lines), encoding="utf-8")
    return path


def _loads(bench: Bench, path: Path, rounds: int) -> list[Usage]:
    """Into a `dict`, into etui for the first time, and into etui from its cache; each in a new process."""
    report, samples, counts = bench.scratch / "load.txt", [], set()
    for _ in range(rounds):
        shutil.rmtree(bench.cache, ignore_errors=True)
        for loader in ("dict", "etui", "etui"):
            run_process([sys.executable, "-P", _LOADER, loader, str(path)], report)
            spent, grown, count = report.read_text().split()
            samples.append(Usage(float(spent), int(grown)))
            counts.add(count)
    require_same(len(counts), 1, path.name)
    return [Usage(*map(median, zip(*samples[turn::3], strict=True))) for turn in range(3)]


def _during_reload(path: Path) -> Iterator[Figure]:
    """Adds a word to the list, and asks for completions until it shows."""
    added, lines = "zqzqzqzq", ["s...e..", "zqzqzqz."]
    waits, floors = [], []
    with Client(etui_server(path), lines) as ours, Client(EMPTY_SERVER, lines) as empty:
        ours.completion(0)
        with path.open("a") as file:
            file.write(f"{added.upper()};50\n")
        started = time.perf_counter()
        while ours.completion(1).result["items"][0]["label"] != added:
            if time.perf_counter() - started > _RELOAD_SECONDS:
                raise RuntimeError("the changed list was never loaded")
            waits.append(ours.completion(0).seconds)
            floors.append(empty.completion(0).seconds)
            time.sleep(_FRAME)
        taken = time.perf_counter() - started
    yield above(
        "completion during a reload, 95th percentile", percentile_95(waits), percentile_95(floors), _FRAME
    )
    yield Figure("completion during a reload, longest", seconds(max(waits)), seconds(max(floors)))
    yield Figure("from saving the list to its new word", seconds(taken))
