"""Measure etui against its goals, and print the figures as Markdown. Exits 1 if a goal is missed."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bench import Bench
from benchmarks.figures import TABLE_HEAD
from etui.errors import EtuiError
from etui.words.loading import BUNDLED

SECTIONS = ["searches", "anagrams", "server", "lists", "optimisations", "ranking", "grids"]
"""Modules of `benchmarks.sections`."""


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)"
    )
    parser.add_argument("--words", default=BUNDLED, metavar="FILE", help="a list in place of the bundled one")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    try:
        with TemporaryDirectory(prefix="etui-benchmarks-") as scratch:
            bench = Bench(arguments.words, Path(scratch))
            print(bench.description())
            missed = sum(_run_section(name, bench) for name in arguments.sections or SECTIONS)
    except EtuiError as error:
        parser.error(str(error))
    print(f"\nGoals missed: {missed}")
    return 1 if missed else 0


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
