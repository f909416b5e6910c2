"""`etui check`"""

from argparse import ArgumentParser, Namespace
from functools import cache
from pathlib import Path

from etui.base.errors import EtuiError
from etui.cli.options import add_list_options, dictionary_for, named_files
from etui.cli.output import print_json_array, print_lines, tell
from etui.cli.puzzles.puzzle_file import open_puzzle
from etui.puzzle.checks import check
from etui.puzzle.syntax.problems import Problem, Severity


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    found: list[tuple[Path, Problem]] = []
    unreadable, dictionary_once = False, cache(dictionary_for)
    for path in named_files(arguments.files):
        try:
            file = open_puzzle(path, arguments)
            problems = check(file.puzzle, dictionary_once(file.settings), file.settings.standards)
        except EtuiError as error:
            tell(f"etui: {error}")
            unreadable = True
        else:
            found += [(path, problem) for problem in problems]
    if arguments.json:
        print_json_array(_fields(*pair) for pair in found)
    else:
        print_lines(problem_line(*pair) for pair in found)
    return 2 if unreadable else int(any(problem.severity is Severity.ERROR for _, problem in found))


def problem_line(path: Path, problem: Problem) -> str:
    return "{file}:{line}:{column}: {severity}: {message} [{code}]".format_map(_fields(path, problem))


def _fields(path: Path, problem: Problem) -> dict[str, object]:
    line, column = problem.span.start
    return {
        "file": str(path),
        "line": line + 1,
        "column": column + 1,
        "severity": problem.severity.value,
        "message": problem.message,
        "code": problem.code.value,
    }
