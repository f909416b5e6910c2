"""`etui theme`"""

import time
from argparse import ArgumentParser, Namespace
from functools import partial

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.cli.options import add_list_options, dictionary_for, positive, settings_for
from etui.cli.output import finish_search, print_groups, print_json_array, print_lines
from etui.puzzle.edits.template import read_size
from etui.puzzle.notes.whole_sets import whole_sets
from etui.words.ideas.idea import Idea, best_first, by_length
from etui.words.ideas.themes import Theme, ThemeQuery, theme_ideas

_BY_LENGTH = (Theme.ADD, Theme.DROP, Theme.SWAP, Theme.HIDE, Theme.STARTS, Theme.ENDS)
"""With no other flag. All else is one list, the best first."""


def add_arguments(parser: ArgumentParser) -> None:
    kind = parser.add_mutually_exclusive_group(required=True)
    kind.add_argument("--add", nargs=1, metavar="LETTERS", help="pairs that differ by adding these")
    kind.add_argument("--drop", nargs=1, metavar="LETTERS", help="pairs that differ by dropping these")
    kind.add_argument("--swap", nargs=2, metavar=("OLD", "NEW"), help="pairs that differ by this change")
    kind.add_argument("--hide", nargs=1, metavar="WORD", help="phrases that hide it across a space")
    kind.add_argument("--starts", nargs="+", metavar="WORD", help="phrases that start with one of these")
    kind.add_argument("--ends", nargs="+", metavar="WORD", help="phrases that end with one of these")
    kind.add_argument("--split", nargs="+", metavar="WORD", help="phrases with one of these round their ends")
    for name, change in (("sound", "a sound-alike"), ("reverse", "its reverse"), ("scramble", "an anagram")):
        kind.add_argument(
            f"--{name}",
            nargs="*",
            metavar="WORD",
            help=f"new phrases with a word changed for {change}; one of these, if any",
        )
    add = partial(parser.add_argument, action="store_true")
    add("--coin", help="with --add, --drop or --swap: new phrases from familiar ones")
    add("--category", help="each WORD stands for its kinds: metal for iron, tin and so on")
    add("--backwards", help="with --hide")
    add("--unordered", help="with --hide: its letters in any order")
    add("--sets", help="whole symmetric sets, for etui new --theme")
    parser.add_argument("--size", default="15", help="of the grid that the sets are for (default: 15)")
    parser.add_argument(
        "--limit", type=positive, metavar="N", help="in all, or of each length (default: all)"
    )
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    settings, query = settings_for(arguments), _query(arguments)
    dictionary, started = dictionary_for(settings), time.perf_counter()
    found = theme_ideas(dictionary, query, settings.grid_score, Budget())
    if arguments.sets:
        sets = whole_sets(best_first(found), *read_size(arguments.size))[: arguments.limit]
        if arguments.json:
            count = print_json_array([_as_json(idea) for idea in one] for one in sets)
        else:
            count = print_lines(", ".join(idea.entry.spelling.upper() for idea in one) for one in sets)
        return finish_search(count, "set", started)
    if query != ThemeQuery(query.theme, query.words) or query.theme not in _BY_LENGTH:
        ideas = best_first(found)[: arguments.limit]
        lines = (f"{len(idea.entry.key):2} {idea.text}" for idea in ideas)
        count = print_json_array(map(_as_json, ideas)) if arguments.json else print_lines(lines)
    else:
        groups = {
            str(size): [idea.text for idea in ideas[: arguments.limit]]
            for size, ideas in by_length(found).items()
        }
        count = print_groups(groups, json=arguments.json)
    return finish_search(count, "idea", started)


def _query(arguments: Namespace) -> ThemeQuery:
    theme = next(theme for theme in Theme if getattr(arguments, theme) is not None)
    if (arguments.coin and not (theme.changes_letters or theme.changes_a_word)) or (
        arguments.category and theme.changes_letters
    ):
        raise EtuiError(f"--{theme} does not go with --{'category' if theme.changes_letters else 'coin'}")
    if (arguments.backwards or arguments.unordered) and theme is not Theme.HIDE:
        raise EtuiError("--backwards and --unordered go with --hide")
    return ThemeQuery(
        theme,
        getattr(arguments, theme),
        arguments.coin,
        arguments.category,
        arguments.backwards,
        arguments.unordered,
    )


def _as_json(idea: Idea) -> dict[str, object]:
    return {"word": idea.entry.spelling, "key": idea.entry.key, "text": idea.text}
