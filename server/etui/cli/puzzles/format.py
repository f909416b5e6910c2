"""`etui format`"""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from etui.base.errors import EtuiError
from etui.cli.options import dictionary_for, named_files
from etui.cli.output import tell
from etui.cli.puzzles.puzzle_file import open_puzzle
from etui.puzzle.edits.renumber import renumber


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--check", action="store_true", help="change nothing; exit 1 if a file would change")


def run(arguments: Namespace) -> int:
    status = 0
    for path in named_files(arguments.files):
        try:
            status = max(status, _format(path, arguments))
        except EtuiError as error:
            tell(f"etui: {error}")
            status = 2
    return status


def _format(path: Path, arguments: Namespace) -> int:
    file = open_puzzle(path, arguments)
    if file.puzzle.grid is None and not file.puzzle.grid_problems:
        return 0
    file.grid()
    edits, remarks = renumber(file.puzzle)
    if edits and not arguments.check:
        # A list that cannot be read only costs the new answers their spaces.
        with suppress(EtuiError):
            edits = renumber(file.puzzle, dictionary_for(file.settings)).edits
    if edits and arguments.check:
        tell(f"{path}: the clue lines are not in step with the grid")
        return 1
    if edits:
        file.write(file.edited(edits))
        for remark in remarks:
            tell(f"{path}: {remark}")
    return 0
