"""`etui stats`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from etui.cli.options import add_list_options, dictionary_for
from etui.cli.output import as_json, print_lines
from etui.cli.puzzles.puzzle_file import open_puzzle
from etui.puzzle.stats import stats_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    file = open_puzzle(arguments.file, arguments)
    stats = stats_of(file.grid(), dictionary_for(file.settings))
    if arguments.json:
        print(as_json(stats._asdict()))
    else:
        print_lines(f"{name}: {value}" for name, value in stats.table().items())
    return 0
