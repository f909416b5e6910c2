"""`etui fill --slot` and `--alternatives`"""

import time
from argparse import Namespace

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.cli.output import finish_search, print_json_array, print_lines
from etui.cli.puzzles.puzzle_file import PuzzleFile
from etui.fill.alternatives import alternatives, corners
from etui.fill.engine.job import Job
from etui.fill.regions import named_region, replaceable
from etui.fill.runners.filler import Filler
from etui.puzzle.edits.cells import write_letters
from etui.puzzle.syntax.clues import read_labels


def list_alternatives(filler: Filler, job: Job, file: PuzzleFile, arguments: Namespace) -> int:
    regions, started = corners(job.grid, named_region(job.grid, arguments.alternatives)), time.perf_counter()
    limit = Budget(seconds=file.settings.fill_timeout)
    found = alternatives(filler, job, regions, replaceable(job, filler.dictionary), limit)
    if arguments.json:
        count = print_json_array(
            {
                "words": [word.key for word in one.words],
                "text": file.edited(write_letters(file.puzzle, one.letters)),
            }
            for one in found
        )
    else:
        count = print_lines(f"{one.label} ({one.figures})" for one in found)
    return finish_search(count, "alternative", started)


def list_proven(filler: Filler, job: Job, file: PuzzleFile, arguments: Namespace) -> int:
    labels, started = read_labels(arguments.slot), time.perf_counter()
    slot = job.grid.by_label.get(labels[0]) if labels else None
    if slot is None or job.grid.entry(slot):
        raise EtuiError(f'{file.path}: has no open slot "{arguments.slot}"; name one as A17 or D3')
    words = filler.proven_words(job, slot, Budget(seconds=file.settings.fill_timeout))
    if arguments.json:
        return finish_search(
            print_json_array({"key": word.key, "score": word.score} for word in words), "word", started
        )
    return finish_search(print_lines(word.key for word in words), "word", started)
