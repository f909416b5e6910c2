"""`etui fill`"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.cli.options import add_list_options, dictionary_for
from etui.cli.output import (
    as_json,
    counting_seconds,
    tell,
)
from etui.cli.puzzles.puzzle_file import PuzzleFile, open_puzzle
from etui.fill.engine.job import Job, Verdict
from etui.fill.regions import named_region
from etui.fill.report import describe
from etui.fill.runners.filler import Filler
from etui.puzzle.edits.cells import reshape_and_write

_STATUSES = {Verdict.FILLED: 0, Verdict.IMPOSSIBLE: 1, Verdict.UNDECIDED: 3}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="when to give up (default: 30)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives another fill")
    parser.add_argument(
        "--effort", type=int, metavar="N", help="work on the scores; 0 stops at the first fill"
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="worker processes (default: one per core)")
    add = parser.add_argument
    add("--region", metavar="CELLS", help="only the slots through these: A1,D2 or R1C1:R4C5")
    add("--relax", action="store_true", help="at a dead end, allow as few low-scoring entries as can be")
    add("--move-blocks", action="store_true", help="at a dead end, add or move a few blocks")
    how = parser.add_mutually_exclusive_group().add_argument
    how("--write", action="store_true", help="change the file instead of printing it")
    how("--slot", metavar="A17", help="list the words for this slot that lead to a whole fill")
    how(
        "--alternatives",
        metavar="CELLS",
        help="list other fills of the corner round these, named as for --region",
    )
    how("--all", action="store_true", help="list every fill; after Ctrl-C, the same command goes on")
    add = parser.add_argument_group("with --all").add_argument
    add("--count", action="store_true", help="print only how many there are")
    add("--restart", action="store_true", help="begin again, and do not go on")
    add("--cluster", metavar="ADDRESS", help="a Dask scheduler to run on")
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    if (arguments.count or arguments.restart or arguments.cluster) and not arguments.all:
        raise EtuiError("--count, --restart and --cluster go with --all")
    if (arguments.relax or arguments.move_blocks) and (
        arguments.all or arguments.slot or arguments.alternatives
    ):
        raise EtuiError("--relax and --move-blocks are for one fill, not for a list")
    flags = {
        "fill.timeout": arguments.timeout,
        "fill.effort": arguments.effort,
        "fill.workers": arguments.jobs,
    }
    file = open_puzzle(arguments.file, arguments, flags)
    settings, grid = file.settings, file.grid()
    region = None if arguments.region is None else named_region(grid, arguments.region)
    job, cluster = Job(grid, settings.rules(file.puzzle), region, arguments.seed), arguments.cluster or ""
    with Filler(
        dictionary_for(settings), settings.fill_workers, may_work_here=not cluster, cluster=cluster
    ) as filler:
        # Imported only when asked for, since most of an easy fill is start-up.
        if arguments.all:
            from etui.cli.puzzles.fill_all import list_every_fill

            return list_every_fill(filler, job, arguments)
        if arguments.slot or arguments.alternatives:
            from etui.cli.puzzles.fill_choices import list_alternatives, list_proven

            return (list_proven if arguments.slot else list_alternatives)(filler, job, file, arguments)
        return _fill(filler, job, file, arguments)


def _fill(filler: Filler, job: Job, file: PuzzleFile, arguments: Namespace) -> int:
    settings, cells, remarks = file.settings, {}, []
    with counting_seconds("filling", settings.fill_timeout):
        outcome = filler.first_fill(job, Budget(seconds=settings.fill_timeout))
        outcome = filler.polished(job, outcome, settings.fill_effort, Budget())
    if outcome.verdict is not Verdict.FILLED and (arguments.relax or arguments.move_blocks):
        from etui.fill.dead_ends import Allowance, ways_out
        from etui.fill.layout.design import Design

        with counting_seconds("looking for a way out", settings.fill_timeout):
            ways = ways_out(
                filler,
                job,
                outcome,
                Design.of(file.puzzle, settings.checks_max_words) if arguments.move_blocks else None,
                Allowance(settings.fill_timeout, settings.fill_effort, arguments.relax),
                Budget(),
            )
            way = next(ways, None)
        remarks = [way.details(job.grid, filler.dictionary) if way else "No way out was found."]
        if way:
            cells, job, outcome = way.changed_cells(job.grid), way.job, way.outcome
    text = None
    if outcome.verdict is Verdict.FILLED:
        edits, about_clues = reshape_and_write(file.puzzle, cells, outcome.letters, filler.dictionary)
        text, remarks = file.edited(edits), remarks + about_clues
    if text is not None and arguments.write:
        file.write(text)
    if arguments.json:
        slots = [str(slot.label) for slot in outcome.trouble]
        print(as_json({"result": outcome.verdict.value, "text": text, "trouble": slots}))
    elif text is not None and not arguments.write:
        sys.stdout.buffer.write(text.encode())
    tell(" ".join(filter(None, [describe(job, outcome, filler.dictionary, settings.fill_timeout), *remarks])))
    return _STATUSES[outcome.verdict]
