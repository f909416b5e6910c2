"""The clues that the writer has used in a folder's puzzles, by answer."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.base.files import decode, read_bytes, stamp_of
from etui.puzzle.answers import answer_of
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.text import MAX_BYTES

_NOT_SEARCHED = {"node_modules", "__pycache__", "site-packages"}


class UsedClue(NamedTuple):
    path: Path
    row: int
    before: str
    """What stands ahead of the text on its line."""
    text: str


class Archive:
    """One thread refreshes it, and any may read: a changed answer's clues are swapped whole."""

    def __init__(self) -> None:
        self.version = 0
        """Rises with each refresh that has changed something."""
        self._files: dict[Path, tuple[object, set[str]]] = {}
        self._by_answer: dict[str, tuple[UsedClue, ...]] = {}

    def clues_for(self, key: str, besides: Path | None = None) -> list[UsedClue]:
        return [clue for clue in self._by_answer.get(key, ()) if clue.path != besides]

    def refresh(self, folders: Sequence[Path], keep_letters: str) -> Iterator[str | None]:
        """Yields once for each file that has changed: None, or why it was skipped."""
        present = dict.fromkeys(_puzzle_files(folders))
        for path in [path for path in self._files if path not in present]:
            self._replace(path, self._files.pop(path)[1], {})
            yield None
        for path in present:
            stamp, (seen, answers) = (stamp_of(path), keep_letters), self._files.get(path, (None, set()))
            if stamp != seen:
                try:
                    clues, problem = _read(path, keep_letters), None
                except EtuiError as error:
                    clues, problem = {}, str(error)
                self._replace(path, answers, clues)
                self._files[path] = stamp, set(clues)
                yield problem

    def _replace(self, path: Path, old_answers: set[str], clues: dict[str, list[UsedClue]]) -> None:
        for answer in old_answers.union(clues):
            others = (
                self.clues_for(answer, besides=path)
                if answer in old_answers
                else self._by_answer.get(answer, ())
            )
            self._by_answer[answer] = (*others, *clues.get(answer, ()))


def _puzzle_files(folders: Iterable[Path]) -> Iterator[Path]:
    for folder in folders:
        for place, inner, names in os.walk(folder):
            inner[:] = sorted(
                name for name in inner if not name.startswith(".") and name not in _NOT_SEARCHED
            )
            yield from (Path(place, name) for name in sorted(names) if name.lower().endswith(".puzzle"))


def _read(path: Path, keep_letters: str) -> dict[str, list[UsedClue]]:
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises in an unreadable folder
        raise EtuiError(f"{path}: is not an ordinary file")
    puzzle, clues = (
        parse(decode(read_bytes(path, MAX_BYTES), path).text, keep_letters),
        dict[str, list[UsedClue]](),
    )
    for clue in puzzle.clues:
        if clue.text and (answer := answer_of(puzzle, clue)):
            before = puzzle.lines[clue.line][: clue.text_span.start.column]
            clues.setdefault(answer, []).append(UsedClue(path, clue.line, before, clue.text))
    return clues
