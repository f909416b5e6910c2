"""`etui new`"""

from argparse import ArgumentParser, Namespace

from etui.puzzle.template import empty_puzzle, read_size


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("size", metavar="SIZE", help="15, or 15x16 for 15 columns and 16 rows")


def run(arguments: Namespace) -> int:
    print(empty_puzzle(*read_size(arguments.size)), end="")
    return 0
