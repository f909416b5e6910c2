"""`etui theme`"""

import time
from argparse import ArgumentParser, Namespace

from etui.base.budget import Budget
from etui.cli.options import add_list_options, dictionary_for, positive, settings_for
from etui.cli.output import finish_search, print_groups
from etui.words.ideas.themes import Theme, theme_ideas


def add_arguments(parser: ArgumentParser) -> None:
    kind = parser.add_mutually_exclusive_group(required=True)
    kind.add_argument("--add", nargs=1, metavar="LETTERS", help="pairs that differ by adding these")
    kind.add_argument("--drop", nargs=1, metavar="LETTERS", help="pairs that differ by dropping these")
    kind.add_argument("--swap", nargs=2, metavar=("OLD", "NEW"), help="pairs that differ by this change")
    kind.add_argument("--hide", nargs=1, metavar="WORD", help="phrases that hide it across a space")
    kind.add_argument("--starts", nargs="+", metavar="WORD", help="phrases that start with one of these")
    kind.add_argument("--ends", nargs="+", metavar="WORD", help="phrases that end with one of these")
    parser.add_argument("--limit", type=positive, metavar="N", help="of each length (default: all)")
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    settings, theme = settings_for(arguments), next(theme for theme in Theme if getattr(arguments, theme))
    dictionary, started = dictionary_for(settings), time.perf_counter()
    found = theme_ideas(dictionary, theme, getattr(arguments, theme), settings.grid_score, Budget())
    groups = {
        str(length): [idea.text for idea in ideas[: arguments.limit]] for length, ideas in found.items()
    }
    return finish_search(print_groups(groups, json=arguments.json), "idea", started)
