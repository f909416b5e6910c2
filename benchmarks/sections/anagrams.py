"""Every anagram, as whole processes: etui against Debian's `an`, both reading the same file."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.bench import ETUI, Bench
from benchmarks.figures import Figure, faster, megabytes, multiple, require_same
from benchmarks.timing import Usage, program, run_process
from etui.words.index.entry import Kind

THREE_WORDS = ["clint eastwood", "crossword puzzle", "the quick brown fox", "quick crossword puzzle"]
UNLIMITED = "schoolmaster"
MILLIONS = "clint eastwood"


def run(bench: Bench) -> Iterator[Figure]:
    words, printed = bench.scratch / "anagram.words", bench.scratch / "anagrams.txt"
    keys = (entry.key for entry in bench.entries if entry.kind in (Kind.WORD, Kind.NAME))
    # `an` ignores digits, and would take "4th" for "th".
    words.write_text("".join(f"{key}\n" for key in sorted(keys) if key.isascii() and key.isalpha()))
    an = program("an")

    def ours(phrase: str, limit: int) -> Usage:
        flags = ["--all", "--max-words", str(limit), "--words", str(words)]
        return run_process([*ETUI, "anagram", phrase, *flags], printed)

    def race(work: str, phrase: str, limit: int, goal: float) -> Figure:
        command = [an, "-d", str(words), *(["-l", str(limit)] if limit else []), phrase]
        # `an` is slow enough to run once, so etui runs on both sides of it.
        before = [ours(phrase, limit).seconds for _ in range(2)]
        theirs, count = run_process(command, printed), _lines(printed)
        seconds = median(before + [ours(phrase, limit).seconds for _ in range(2)])
        require_same(_lines(printed), count, phrase)
        letters = len(phrase.replace(" ", ""))
        return faster(
            f"{work}: `{phrase}`, {letters} letters, {count:,} lines", seconds, theirs.seconds, goal
        )

    ours(UNLIMITED, 1)  # Compiles the bytecode and caches the list.
    for phrase in THREE_WORDS:
        yield race("at most three words", phrase, 3, goal=5)
    yield race("no limit", UNLIMITED, 0, goal=1)

    few, few_lines = ours(MILLIONS, 2), _lines(printed)
    many, many_lines = ours(MILLIONS, 0), _lines(printed)
    work = f"peak memory for {many_lines:,} lines, against {few_lines:,}"
    yield multiple(work, many.peak_bytes, few.peak_bytes, at_most=1.1, unit=megabytes)


def _lines(path: Path) -> int:
    with path.open("rb") as file:
        return sum(1 for _ in file)
