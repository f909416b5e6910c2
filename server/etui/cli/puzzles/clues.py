"""`etui clues`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from etui.cli.options import settings_for
from etui.cli.output import print_json_array, print_lines, tell
from etui.puzzle.archive import Archive
from etui.words.index.letters import fold


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("answer", metavar="ANSWER")
    parser.add_argument(
        "folders", nargs="*", type=Path, default=[Path()], metavar="FOLDER", help="(default: this one)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: Namespace) -> int:
    archive, keep_letters = Archive(), settings_for(arguments).keep_letters
    for problem in filter(None, archive.refresh(arguments.folders, keep_letters)):
        tell(f"etui: skipped {problem}")
    clues = archive.clues_for(fold(arguments.answer, keep_letters))
    if arguments.json:
        print_json_array({"file": str(clue.path), "line": clue.row + 1, "clue": clue.text} for clue in clues)
    else:
        print_lines(f"{clue.path}:{clue.row + 1}: {clue.text}" for clue in clues)
    return 0 if clues else 1
