"""Wordplay and theme searches against plain scans of the list; meanings' memory; indexing's effect."""

import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate, islice
from pathlib import Path

from benchmarks.bench import ETUI, Bench
from benchmarks.figures import Figure, above, faster, megabytes, require_same, seconds
from benchmarks.lsp_client import Client, etui_server
from benchmarks.timing import in_turns, percentile_95, processor_time
from etui.base.budget import Budget
from etui.words.ideas.themes import Theme, ThemeQuery, theme_ideas
from etui.words.ideas.wordplay import wordplay
from etui.words.index.entry import CLEAN_SCORE, Entry

_ANSWERS = ["procrastination", "pointofnoreturn", "characteristics"]
_THEMES = [
    (Theme.ADD, ["ar"]),
    (Theme.DROP, ["s"]),
    (Theme.SWAP, ["b", "p"]),
    (Theme.HIDE, ["ear"]),
    (Theme.STARTS, ["red", "blue"]),
    (Theme.ENDS, ["ball", "board"]),
]
_NEW_SEARCHES = [
    "theme --add r --coin",
    "theme --sound",
    "theme --scramble",
    "theme --hide metal --category",
    "theme --split rain",
    "wordplay procrastination",
]
_BIG_LIST = 600_000
_PUZZLES = 1000


def run(bench: Bench) -> Iterator[Figure]:
    dictionary, entries = bench.dictionary, bench.entries
    for answer in _ANSWERS:
        ours = partial(wordplay, dictionary, answer, 1, 15, Budget())
        yield _race(f"wordplay for `{answer}`", ours, partial(_scan_for_wordplay, entries, answer))
    for theme, words in _THEMES:
        search, work = (
            partial(theme_ideas, dictionary, ThemeQuery(theme, words), CLEAN_SCORE, Budget()),
            f"theme `--{theme} {' '.join(words)}`",
        )
        scan = partial(_scan_for_theme, entries, theme, words)
        require_same({idea.entry.key for idea in search()}, scan(), work)
        yield _race(work, search, scan)
    yield from _first_searches(bench)
    yield _meanings_memory(bench)
    yield _while_indexing(bench)


def _first_searches(bench: Bench) -> Iterator[Figure]:
    """In a new process, so each builds the indexes that it needs."""
    big = bench.scratch / "big.dict"
    keys = [entry.key for entry in bench.entries]
    splices = (one[:5] + other[-5:] for one, other in zip(keys[::-1], keys[len(keys) // 2 :], strict=False))
    big.write_text(
        "".join(f"{key};50\n" for key in islice(dict.fromkeys([*keys, *splices]), _BIG_LIST)), "utf-8"
    )
    for name, words in (
        ("this list", bench.words),
        (f"{_BIG_LIST:,} clean entries without spaces", str(big)),
    ):
        said = (
            subprocess.run(
                [*ETUI, *search.split(), "--words", words], capture_output=True, text=True, check=True
            ).stderr
            for search in _NEW_SEARCHES
        )
        taken, slowest = max(zip((float(text.split()[-2]) for text in said), _NEW_SEARCHES, strict=True))
        yield Figure(
            f"slowest first search, {name} (`{slowest}`)", seconds(taken), goal="1 s", met=taken <= 1
        )


def _race(work: str, ours: Callable[[], object], plain: Callable[[], object]) -> Figure:
    ours()
    times = in_turns(3, partial(processor_time, ours), partial(processor_time, plain))
    return faster(work, times[0], times[1], at_least=10)


def _words(entry: Entry) -> list[str]:
    words = ["".join(filter(str.isalnum, word)) for word in entry.spelling.lower().replace("-", " ").split()]
    return [word for word in words if word]


def _hides(entry: Entry, key: str) -> bool:
    starts = (
        [at for at in range(1, len(entry.key) - len(key)) if entry.key.startswith(key, at)]
        if key in entry.key
        else []
    )
    return any(
        start < at < start + len(key) for start in starts for at in accumulate(map(len, _words(entry)))
    )


def _scan_for_wordplay(entries: Sequence[Entry], answer: str) -> list[str]:
    """Only gathers the entries that could take part, and ranks nothing, so it errs on the fast side."""
    letters, backwards, found = sorted(answer), answer[::-1], []
    outers = {answer[:start] + answer[end:] for end in range(len(answer)) for start in range(1, end)}
    for entry in entries:
        key, extra = entry.key, len(entry.key) - len(answer)
        is_part = key in answer or key in backwards or key in outers or sorted(key) == letters
        shrinks = 0 < extra <= 3 and any(
            key[:at] + key[at + extra :] == answer for at in range(len(answer) + 1)
        )
        if is_part or shrinks or _hides(entry, answer):
            found.append(key)
    return found


def _scan_for_theme(entries: Sequence[Entry], theme: Theme, words: Sequence[str]) -> set[str]:
    clean = [entry for entry in entries if entry.score >= CLEAN_SCORE]
    if theme is Theme.HIDE:
        return {entry.key for entry in clean if _hides(entry, words[0])}
    if theme in (Theme.STARTS, Theme.ENDS):
        return {
            entry.key
            for entry in clean
            if (own := _words(entry))[1:] and own[-(theme is Theme.ENDS)] in words
        }
    old, new = {Theme.ADD: ["", *words], Theme.DROP: [*words, ""]}.get(theme, words)
    keys = {entry.key for entry in clean}
    changed = (
        key[:at] + new + key[at + len(old) :]
        for key in keys
        for at in range(len(key) + 1)
        if key.startswith(old, at)
    )
    return keys.intersection(changed)


def _meanings_memory(bench: Bench) -> Figure:
    words = [entry.key for entry in bench.entries if entry.score >= CLEAN_SCORE and len(entry.key) < 10][
        ::100
    ]
    with Client(etui_server(bench.words), [*words, "*~restaurant", "bi..r."]) as client:
        client.completion(len(words) + 1)
        before = client.resident_bytes()
        for line in range(len(words) + 1):
            client.hover(line)
        return above(
            f"memory after {len(words)} hovers and a search by meaning",
            client.resident_bytes(),
            before,
            30e6,
            megabytes,
        )


def _while_indexing(bench: Bench) -> Figure:
    folder, text = (
        bench.scratch / "puzzles",
        (Path(__file__).parents[2] / "examples/daily.puzzle").read_bytes(),
    )
    folder.mkdir()
    for number in range(_PUZZLES):
        (folder / f"{number}.puzzle").write_bytes(text)
    times = []
    for root in (folder, None):
        with Client(etui_server(bench.words), [".a.e.."], root) as client:
            client.completion(0)
            samples = []
            for _ in range(100):
                samples.append(client.completion(0).seconds)
                time.sleep(0.015)
            times.append(percentile_95(samples))
    return above(
        f"completion while {_PUZZLES:,} puzzles are indexed, 95th percentile, against idle",
        times[0],
        times[1],
        0.016,
    )
