"""What each anagram optimisation is worth: the search as it is, against the search without it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from statistics import median

from benchmarks.anagram_variants import OF_A_SMALL_BUDGET, OF_EVERY_ORDER, OF_EVERY_SET, OF_THE_BEST, Variant
from benchmarks.bench import Bench
from benchmarks.figures import Figure, faster, require_same
from benchmarks.sections.ranking import MENU, long_queries
from benchmarks.timing import in_turns, processor_time
from etui.base.budget import Budget
from etui.ide.words.anagrams import QUICK_STEPS
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import CLEAN_SCORE
from etui.words.search.anagrams.best import best_anagrams
from etui.words.search.anagrams.every import every_anagram, every_order
from etui.words.search.anagrams.query import Anagram, read_query
from etui.words.search.anagrams.ranking import cost_function

Search = Callable[[], Iterable[Anagram]]


def run(bench: Bench) -> Iterator[Figure]:
    query = partial(read_query, bench.dictionary, min_score=CLEAN_SCORE)
    sets = query("a crossword puzzle", max_words=4)
    ranked = query("clint eastwood")
    orders = query("hello world")
    races: list[tuple[str, Search, list[Variant]]] = [
        ("`--all`", lambda: every_anagram(sets), OF_EVERY_SET),
        ("best 50", lambda: best_anagrams(ranked, 50, Budget()).anagrams, OF_THE_BEST),
        ("`--permutations`", lambda: every_order(orders), OF_EVERY_ORDER),
    ]
    for name, search, variants in races:
        expected = sorted(map(sorted, search()))
        for variant in variants:
            with variant.without_it():
                require_same(expected, sorted(map(sorted, search())), variant.optimisation)
            ours, without = in_turns(3, partial(_time, search), partial(_time_without, variant, search))
            yield faster(f"{name}: {variant.optimisation}", ours, without)
    for variant in OF_A_SMALL_BUDGET:
        with variant.without_it():
            outcome = _quick_outcome(bench.dictionary)
        yield Figure(f"quick, 40 letters: {variant.optimisation}", _quick_outcome(bench.dictionary), outcome)


def _quick_outcome(dictionary: Dictionary) -> str:
    costs = [
        sum(map(cost_function(query), filter(None, map(dictionary.look_up, anagram))))
        for query in long_queries(dictionary)
        for anagram in best_anagrams(query, MENU, Budget(QUICK_STEPS)).anagrams
    ]
    return f"{len(costs)} answers, median cost {median(costs):.0f}" if costs else "no answers"


def _time(search: Search) -> float:
    return processor_time(lambda: sum(1 for _ in search()))


def _time_without(variant: Variant, search: Search) -> float:
    with variant.without_it():
        return _time(search)
