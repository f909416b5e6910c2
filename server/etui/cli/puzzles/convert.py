"""`etui convert`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from etui.base.errors import EtuiError
from etui.base.files import write_atomically
from etui.cli.options import add_list_options, dictionary_for, settings_for
from etui.cli.output import tell
from etui.cli.puzzles.check import problem_line
from etui.cli.puzzles.puzzle_file import open_puzzle
from etui.formats.convert import OWN_SUFFIX, from_puzzle_text, import_file, render
from etui.formats.crossword import Crossword, Warn
from etui.formats.printing.page_setup import PAPERS, Layout
from etui.puzzle.checks import check
from etui.puzzle.syntax.problems import Severity


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path, metavar="IN", help=".puzzle, .puz, .ipuz, .xd, .jpz or .cfp")
    parser.add_argument(
        "target", type=Path, metavar="OUT", help=".puzzle, .puz, .ipuz, .jpz, .xd, .html, .pdf or .svg"
    )
    parser.add_argument("--plain", action="store_true", help="straighten quotes and dashes, for old solvers")
    parser.add_argument("--force", action="store_true", help="overwrite OUT")
    parser.add_argument(
        "--layout",
        choices=list(map(str, Layout)),
        default=Layout.SHEET,
        help="for PDF and SVG (default: sheet)",
    )
    parser.add_argument("--paper", choices=PAPERS, type=str.lower, help="for PDF (default: letter)")
    parser.add_argument(
        "--font", metavar="FILE", help="for PDF: a font for characters that the bundled one lacks"
    )
    add_list_options(parser, json=False)


def run(arguments: Namespace) -> int:
    source, target = arguments.source, arguments.target
    if target.exists() and not arguments.force:
        raise EtuiError(f"{target}: exists already; pass --force to overwrite it")
    settings = settings_for(
        arguments, source.parent, {"pdf.paper": arguments.paper, "pdf.font": arguments.font}
    )
    warnings: list[str] = []
    is_export = source.suffix.lower() == OWN_SUFFIX
    crossword = _checked(arguments, warnings.append) if is_export else import_file(source, warnings.append)
    if arguments.plain:
        from etui.formats.exchange.debris import made_plain  # Its library is slow to import.

        crossword = made_plain(crossword)
    data = render(crossword, target, settings.page_setup(Layout(arguments.layout)), warnings.append)
    for warning in dict.fromkeys(warnings):
        tell(f"{source}: warning: {warning}")
    write_atomically(target, data)
    return 0


def _checked(arguments: Namespace, warn: Warn) -> Crossword:
    if arguments.target.suffix.lower() == OWN_SUFFIX:
        raise EtuiError("both are .puzzle files: copy it instead, which keeps the notes")
    file = open_puzzle(arguments.source, arguments)
    for problem in check(file.puzzle, dictionary_for(file.settings), file.settings.standards):
        if problem.severity is Severity.ERROR:
            tell(problem_line(file.path, problem))
    file.grid()
    return from_puzzle_text(file.text.text, warn)
