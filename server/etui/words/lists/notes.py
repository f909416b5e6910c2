"""What the writer should know about a list."""

from typing import NamedTuple


class Note(NamedTuple):
    line: int
    """Counted from 1; 0 for the file as a whole."""
    text: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text
