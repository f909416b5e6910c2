"""Autofill against qxw and blacksquare: whole processes, on the same grids with the same words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, geometric_mean

from benchmarks import fill_programs
from benchmarks.bench import Bench
from benchmarks.figures import Figure, faster, seconds
from benchmarks.fill_race import Ending, Race, Run
from benchmarks.fill_server import hover_figures, memory_figure
from benchmarks.sections.grids import GRIDS
from etui.words.index.bundled import BUNDLED
from etui.words.lists.loading import load_list

_OURS, _POLISHED, _PEERS = "etui", "etui, default effort", ("qxw", "blacksquare")
_FULL_SIZE = ("daily", "themed", "themeless", "lattice", "sunday")
_CLASSES = ("mini", *_FULL_SIZE)
_IMPOSSIBLE = "impossible"
_SPEED_GOAL = 15

Runs = dict[str, list[Run]]
"""One grid's, by program."""


def run(bench: Bench) -> Iterator[Figure]:
    for words in dict.fromkeys([bench.words] if bench.fill.skip_bundled else [bench.words, BUNDLED]):
        yield Figure(f"**{'the bundled list' if words == BUNDLED else Path(words).name}**", "")
        grids: dict[str, Runs] = {}
        for name, runs in _race(bench, words):
            grids[name] = runs
            peers = "; ".join(f"{peer} {_summary(runs[peer])}" for peer in _PEERS)
            yield Figure(name, _summary(runs[_OURS]), peers)
        yield from _filled(grids)
        fillable = {name: runs for name, runs in grids.items() if not _unfillable(runs)}
        for kind in _CLASSES:
            yield _speed(kind, _of(fillable, kind), bench.fill.limit)
        yield _speed("15x15 and 21x21", _of(fillable, *_FULL_SIZE), bench.fill.limit, _SPEED_GOAL)
        yield from (_proof(name, runs, bench.fill.limit) for name, runs in _of(grids, _IMPOSSIBLE).items())
        if words == BUNDLED:
            yield from (_score(kind, _of(fillable, kind), peer) for kind in _CLASSES for peer in _PEERS)
    yield from hover_figures(bench)
    yield memory_figure(bench)


def _race(bench: Bench, words: str) -> Iterator[tuple[str, Runs]]:
    scores = {entry.key.upper(): entry.score for entry in load_list(words).dictionary}
    race = Race(Path(words).name, scores, bench.fill.limit, bench.fill.record or bench.scratch / "runs.jsonl")
    ours, polished = (fill_programs.etui(words, polished=polish) for polish in (False, True))
    peers = fill_programs.qxw(scores, bench.scratch), fill_programs.blacksquare(scores, bench.scratch)
    for kind in (*_CLASSES, _IMPOSSIBLE):
        for grid in sorted(GRIDS.glob(f"{kind}-*.puzzle")):
            # The peers give the same fill every time, so one run of each is enough.
            runs = {peer.name: [race.run(peer, grid, 0)] for peer in peers}
            runs[_OURS] = [race.run(ours, grid, seed) for seed in range(bench.fill.seeds)]
            if words == BUNDLED and kind != _IMPOSSIBLE:
                seeds = [seed for seed, first in enumerate(runs[_OURS]) if first.ending is Ending.FILLED]
                runs[_POLISHED] = [race.run(polished, grid, seed) for seed in seeds]
            yield grid.stem, runs


def _of(grids: dict[str, Runs], *kinds: str) -> dict[str, Runs]:
    return {name: runs for name, runs in grids.items() if name.partition("-")[0] in kinds}


def _ended(runs: Sequence[Run], ending: Ending) -> list[Run]:
    return [run for run in runs if run.ending is ending]


def _unfillable(runs: Runs) -> bool:
    """On a peer's word, since etui has stricter rules; and no fill says otherwise."""
    proved = any(_ended(runs[peer], Ending.NO_FILL) for peer in _PEERS)
    return proved and not any(_ended(some, Ending.FILLED) for some in runs.values())


def _summary(runs: Sequence[Run]) -> str:
    """As `1.20 s (3 of 5), time-out (2 of 5)`."""
    parts = []
    for ending, count in sorted(Counter(run.ending for run in runs).items()):
        taken = seconds(geometric_mean(run.seconds for run in _ended(runs, ending)))
        said = {Ending.FILLED: taken, Ending.NO_FILL: f"no fill in {taken}"}.get(ending, ending.value)
        parts.append(said if count == len(runs) else f"{said} ({count} of {len(runs)})")
    return ", ".join(parts)


def _time_to(ending: Ending, runs: Sequence[Run], limit: int) -> float:
    """A run that ends in another way counts as the limit."""
    return geometric_mean(run.seconds if run.ending is ending else limit for run in runs)


def _filled(grids: dict[str, Runs]) -> Iterator[Figure]:
    def by(name: str) -> set[str]:
        return {grid for grid, runs in grids.items() if _ended(runs[name], Ending.FILLED) == runs[name]}

    ours, theirs = by(_OURS), set().union(*map(by, _PEERS))
    lost, won = sorted(theirs - ours), sorted(ours - theirs)
    yield Figure(
        "grids that a peer fills, filled with every seed",
        f"{len(theirs & ours)} of {len(theirs)}",
        "; ".join(f"{peer} {len(by(peer))}" for peer in _PEERS),
        f"not {', '.join(lost)}" if lost else "",
        "all",
        met=not lost,
    )
    work = "grids that no peer fills, filled with every seed"
    yield Figure(work, str(len(won)), "", ", ".join(won), "some", met=bool(won))
    faulty = [
        run
        for runs in grids.values()
        for run in _ended([*runs[_OURS], *runs.get(_POLISHED, [])], Ending.FAULTY)
    ]
    yield Figure("fills that the checker refuses", str(len(faulty)), goal="none", met=not faulty)


def _speed(work: str, grids: dict[str, Runs], limit: int, goal: float | None = None) -> Figure:
    work = f"time to first fill: {work}, {len(grids)} grids"
    if not grids:
        return Figure(work, "")
    times = {
        name: geometric_mean(_time_to(Ending.FILLED, runs[name], limit) for runs in grids.values())
        for name in (_OURS, *_PEERS)
    }
    figure = faster(work, times[_OURS], min(times[peer] for peer in _PEERS), goal)
    return figure._replace(baseline="; ".join(f"{peer} {seconds(times[peer])}" for peer in _PEERS))


def _proof(name: str, runs: Runs, limit: int) -> Figure:
    work = f"proof: {name}"
    if any(_ended(some, Ending.FILLED) for some in runs.values()):
        return Figure(work, "", result="this list fills it")
    best, peer = min((_time_to(Ending.NO_FILL, runs[peer], limit), peer) for peer in _PEERS)
    figure = faster(work, _time_to(Ending.NO_FILL, runs[_OURS], limit), best, at_least=1)
    proved = _ended(runs[_OURS], Ending.NO_FILL) == runs[_OURS]
    return figure._replace(baseline=f"{peer} {figure.baseline}", met=figure.met and proved)


def _score(kind: str, grids: dict[str, Runs], peer: str) -> Figure:
    """Over the grids that both fill."""
    fills = [[_ended(runs[name], Ending.FILLED) for name in (_POLISHED, peer)] for runs in grids.values()]
    means = [[fmean(run.mean_score for run in side) for side in pair] for pair in fills if all(pair)]
    work = f"mean score: {kind}, {len(means)} of {len(grids)} grids"
    if not means:
        return Figure(work, "", peer, "no grid that both fill")
    ours, theirs = map(fmean, zip(*means, strict=True))
    return Figure(
        work, f"{ours:.1f}", f"{peer} {theirs:.1f}", f"{ours - theirs:+.1f}", "above", ours > theirs
    )
