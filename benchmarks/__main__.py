"""Measure etui against its goals, and print the figures as Markdown. Exits 1 if a goal is missed."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bench import Bench, FillOptions
from benchmarks.figures import TABLE_HEAD
from etui.base.errors import EtuiError
from etui.words.index.bundled import BUNDLED

SECTIONS = ["searches", "anagrams", "server", "lists", "optimisations", "ranking", "grids", "craft", "view"]
"""Modules of `benchmarks.sections`."""
SLOW_SECTIONS = ["fill", "themes"]
"""These run only when they are named."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "sections",
        nargs="*",
        metavar="SECTION",
        help=f"{', '.join(SECTIONS)} (the default is all of these), {', '.join(SLOW_SECTIONS)}",
    )
    parser.add_argument("--words", default=BUNDLED, metavar="FILE", help="a list in place of the bundled one")
    _add_fill_options(parser)
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - {*SECTIONS, *SLOW_SECTIONS}:
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    if min(arguments.limit, arguments.seeds) < 1:
        parser.error("--limit and --seeds must be at least 1")
    record = arguments.record and arguments.record.resolve()
    fill = FillOptions(arguments.limit, arguments.seeds, arguments.skip_bundled, record)
    try:
        with TemporaryDirectory(prefix="etui-benchmarks-") as scratch:
            bench = Bench(arguments.words, Path(scratch), fill)
            print(bench.description())
            missed = sum(_run_section(name, bench) for name in arguments.sections or SECTIONS)
    except EtuiError as error:
        parser.error(str(error))
    print(f"\nGoals missed: {missed}")
    return 1 if missed else 0


def _add_fill_options(parser: argparse.ArgumentParser) -> None:
    add, usual = parser.add_argument_group("the fill section").add_argument, FillOptions()
    add("--limit", type=int, default=usual.limit, metavar="SECONDS", help="for a run (default: %(default)s)")
    add("--seeds", type=int, default=usual.seeds, metavar="N", help="for a grid (default: %(default)s)")
    add("--skip-bundled", action="store_true", help="use only the list of --words, not both")
    add("--record", type=Path, metavar="FILE", help="keep the runs here, and repeat none that it holds")


def _run_section(name: str, bench: Bench) -> int:
    section = import_module(f"benchmarks.sections.{name}")
    print(f"\n## {name}\n\n{TABLE_HEAD}", flush=True)
    missed = 0
    for figure in section.run(bench):
        print(figure, flush=True)
        missed += figure.missed
    return missed


if __name__ == "__main__":
    sys.exit(main())
