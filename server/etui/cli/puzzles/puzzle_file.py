"""A `.puzzle` file named on the command line, with the settings that lie beside it."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.base.files import Text, decode, read_bytes, write_atomically
from etui.cli.options import settings_for
from etui.cli.output import tell
from etui.config.settings import Settings
from etui.grid.grid import Grid
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.text import MAX_BYTES, Edit, apply_edits


class PuzzleFile(NamedTuple):
    path: Path
    data: bytes
    text: Text
    settings: Settings
    puzzle: Puzzle

    def grid(self) -> Grid:
        """Or an error that names the file."""
        try:
            return self.puzzle.sound_grid().grid
        except EtuiError as error:
            raise EtuiError(f"{self.path}: {error}") from None

    def edited(self, edits: Iterable[Edit]) -> str:
        return apply_edits(self.text.text, edits)

    def write(self, text: str) -> None:
        """In the file's own encoding, and only if nobody has changed it since it was read."""
        if read_bytes(self.path, MAX_BYTES) != self.data:
            raise EtuiError(f"{self.path}: changed meanwhile, so it was not written")
        write_atomically(self.path, self.text.encode(text))


def open_puzzle(path: Path, arguments: Namespace, flags: dict[str, object] | None = None) -> PuzzleFile:
    settings = settings_for(arguments, path.parent, flags)
    data = read_bytes(path, MAX_BYTES)
    text = decode(data, path)
    for note in text.doubts:
        tell(f"etui: {path}: {note}")
    return PuzzleFile(path, data, text, settings, parse(text.text, settings.keep_letters))
