"""A puzzle in figures."""

from collections import Counter
from typing import NamedTuple

from etui.base.wording import counted
from etui.grid.cells import Shape
from etui.grid.grid import Grid
from etui.words.index.dictionary import Dictionary


class Stats(NamedTuple):
    width: int
    height: int
    words: int
    filled_words: int
    blocks: int
    mean_length: float
    lengths: dict[int, int]
    """How many slots there are of each number of cells."""
    mean_score: float | None
    """Of the finished entries that the list has."""
    lowest: list[tuple[str, int]]
    unlisted: list[str]

    def summary(self) -> str:
        filled = f" ({self.filled_words} filled)" if self.filled_words < self.words else ""
        score = "" if self.mean_score is None else f" · mean score {self.mean_score:.1f}"
        return f"{counted(self.words, 'word')}{filled} · {counted(self.blocks, 'block')}{score}"

    def table(self) -> dict[str, str]:
        rows = {
            "size": f"{self.width}x{self.height}",
            "words": str(self.words),
            "filled": str(self.filled_words),
            "blocks": str(self.blocks),
            "mean length": f"{self.mean_length:.2f}",
            "lengths": ", ".join(f"{length}: {count}" for length, count in self.lengths.items()),
            "mean score": "" if self.mean_score is None else f"{self.mean_score:.1f}",
            "lowest scores": ", ".join(f"{entry} {score}" for entry, score in self.lowest),
            "not in the list": ", ".join(self.unlisted),
        }
        return {name: value for name, value in rows.items() if value}


def stats_of(grid: Grid, dictionary: Dictionary) -> Stats:
    lengths = [len(slot.squares) for slot in grid.slots]
    entries = [(key.upper(), dictionary.look_up(key)) for key in map(grid.entry, grid.slots) if key]
    scored = sorted(((word, entry.score) for word, entry in entries if entry), key=lambda pair: pair[1])
    return Stats(
        grid.width,
        grid.height,
        words=len(lengths),
        filled_words=len(entries),
        blocks=sum(cell.shape is Shape.BLOCK for cell in grid.cells.values()),
        mean_length=round(sum(lengths) / max(len(lengths), 1), 2),
        lengths=dict(sorted(Counter(lengths).items())),
        mean_score=round(sum(score for _, score in scored) / len(scored), 1) if scored else None,
        lowest=scored[:5],
        unlisted=[word for word, entry in entries if entry is None],
    )
