"""`etui anagram`"""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from itertools import islice

from etui.cli.options import add_search_options, dictionary_for, positive, settings_for
from etui.cli.output import finish_search, print_json_array, print_lines, tell
from etui.words.search.anagrams.best import ranked_anagrams
from etui.words.search.anagrams.every import every_anagram, every_order
from etui.words.search.anagrams.query import Anagram, Query, read_query

_DEFAULT_LIMIT = 50


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "phrase", nargs="+", metavar="PHRASE", help="spaces, punctuation and case are ignored"
    )
    parser.add_argument("--max-words", type=int, metavar="N", help="at most N words (default: 0, no limit)")
    parser.add_argument(
        "--min-length", type=int, default=1, metavar="N", help="the shortest word (default: 1)"
    )
    parser.add_argument(
        "--include", action="append", default=[], metavar="WORD", help="must be in every anagram"
    )
    parser.add_argument("--exclude", action="append", default=[], metavar="WORD", help="must be in none")
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--limit", type=positive, metavar="N", help=f"the best N (default: {_DEFAULT_LIMIT})")
    amount.add_argument("--all", action="store_true", help="stream them all, by rising word count")
    parser.add_argument("--permutations", action="store_true", help="every order of every anagram")
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    settings = settings_for(arguments, flags={"anagram.maxWords": arguments.max_words})
    dictionary = dictionary_for(settings, respell=arguments.respell)
    started = time.perf_counter()
    query = read_query(
        dictionary,
        " ".join(arguments.phrase),
        max_words=settings.anagram_max_words,
        min_length=arguments.min_length,
        min_score=settings.search_score,
        include=arguments.include,
        exclude=arguments.exclude,
    )
    anagrams = _search(query, arguments)
    if arguments.json:
        count = print_json_array(anagrams)
    elif arguments.permutations:
        count = print_lines(f"[{', '.join(words)}]" for words in anagrams)
    else:
        count = print_lines(map(" ".join, anagrams))
    return finish_search(count, "anagram", started)


def _search(query: Query, arguments: Namespace) -> Iterable[Anagram]:
    if arguments.permutations:
        return islice(every_order(query), arguments.limit)
    if arguments.all:
        return every_anagram(query)
    anagrams, proven = ranked_anagrams(query, _DEFAULT_LIMIT if arguments.limit is None else arguments.limit)
    if not proven:
        tell("etui: too many to rank them all, so these are the best found; --all lists every one")
    return anagrams
