"""`etui new`"""

from argparse import ArgumentParser, Namespace

from etui.base.budget import Budget
from etui.cli.options import add_list_options, dictionary_for, positive, settings_for
from etui.cli.output import counting_seconds, tell
from etui.fill.engine.rules import Rules
from etui.fill.layout.construction import best_construction, block_pattern, none_found, polished, summary
from etui.fill.layout.design import Design, read_theme, spellings_of
from etui.fill.runners.filler import Filler
from etui.grid.symmetry import Symmetry
from etui.puzzle.edits.template import empty_puzzle, read_size
from etui.puzzle.syntax.metadata import Style

_OUT_OF_TIME = 3


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("size", metavar="SIZE", help="15, or 15x16 for 15 columns and 16 rows")
    add("--blocks", action="store_true", help="with a pattern of blocks")
    add("--fill", action="store_true", help="with blocks and a fill, searched together")
    add(
        "--theme",
        nargs="+",
        default=[],
        metavar="WORD",
        help="entries to build the pattern round; pin one with WORD@first, @centre, @last, @across or @down",
    )
    add("--max-words", type=positive, metavar="N", help="72 for a themeless (default: 78 in a 15x15)")
    add("--style", choices=[one.value for one in Style], default=Style.AMERICAN.value)
    add("--symmetry", choices=[one.value for one in Symmetry], default=Symmetry.ROTATIONAL.value)
    add("--seed", type=int, default=0, metavar="N", help="another seed gives another pattern")
    add("--timeout", type=float, metavar="SECONDS", help="when --fill gives up (default: 30)")
    add("--jobs", type=int, metavar="N", help="worker processes (default: one per core)")
    add_list_options(parser, json=False)


def run(arguments: Namespace) -> int:
    size, style, symmetry = read_size(arguments.size), Style(arguments.style), Symmetry(arguments.symmetry)
    if not (
        arguments.blocks
        or arguments.theme
        or arguments.fill
        or arguments.max_words
        or style is not Style.AMERICAN
    ):
        print(empty_puzzle(*size, symmetry), end="")
        return 0
    settings = settings_for(
        arguments, flags={"fill.timeout": arguments.timeout, "fill.workers": arguments.jobs}
    )
    dictionary = dictionary_for(settings)
    theme, pins = read_theme(dictionary, arguments.theme)
    design = Design(
        *size,
        theme,
        pins,
        arguments.max_words or settings.checks_max_words,
        style,
        symmetry,
        spellings_of(dictionary, arguments.theme),
    ).checked()
    rules = Rules(settings.grid_score, settings.fill_shared_run, theme)
    for remark in design.remarks():
        tell(f"etui: {remark}")
    with Filler(dictionary, settings.fill_workers, may_work_here=not arguments.fill) as filler:
        if not arguments.fill:
            pattern = block_pattern(filler, design, rules, arguments.seed)
            print(design.text(pattern.pattern), end="")
            if not pattern.fills:
                tell("etui: a short search found no fill for this pattern; --fill searches for longer")
            return 0
        with counting_seconds("searching", settings.fill_timeout):
            found = best_construction(
                filler, design, rules, arguments.seed, Budget(seconds=settings.fill_timeout)
            )
            found = found and polished(filler, found, rules, settings.fill_effort, Budget())
    if found is None:
        tell(f"etui: {none_found(settings.fill_timeout)}")
        return _OUT_OF_TIME
    print(design.text(found.grid), end="")
    tell(summary(found, dictionary))
    return 0
