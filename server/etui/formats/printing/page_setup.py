"""The choices for a printed puzzle."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

PAPERS = ("letter", "a4")


class Layout(StrEnum):
    SHEET = "sheet"
    KEY = "key"
    SUBMISSION = "submission"


class PageSetup(NamedTuple):
    layout: Layout = Layout.SHEET
    paper: str = PAPERS[0]
    font: Path | None = None
    """For characters that the bundled font lacks."""
