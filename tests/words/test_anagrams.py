from collections import Counter
from itertools import islice, pairwise, permutations
from random import Random

import pytest

import etui
from etui.base.budget import Budget
from etui.words.index.layers import layered
from etui.words.search.anagrams.best import best_anagrams
from etui.words.search.anagrams.english import best_order, in_best_order
from etui.words.search.anagrams.every import every_anagram, every_order
from etui.words.search.anagrams.query import read_query
from etui.words.search.anagrams.ranking import cost_function, is_the_phrase, scraps_cost
from etui.words.search.anagrams.workbench import Outlook, next_words, repairs

from .small_lists import listing, random_dictionary


def brute_force(words, letters, room):
    if not letters:
        yield ()
    elif room:
        for place, word in enumerate(words):
            if Counter(word) <= letters:
                yield from (
                    (word, *rest) for rest in brute_force(words[place:], letters - Counter(word), room - 1)
                )


def random_case(seed, longest=8):
    random = Random(seed)
    dictionary = random_dictionary(random, "abcd", size=40, longest=4)
    phrase = "".join(random.choices("abcd", k=random.randint(2, longest)))
    max_words, min_length, min_score = (
        random.choice([0, 0, 1, 2, 3]),
        random.choice([1, 1, 2]),
        random.choice([1, 30]),
    )
    include, exclude = random.choice([[], [], [phrase[:2]]]), [random.choice(list(dictionary)).key]
    words = sorted(
        key
        for key, score, *_ in dictionary
        if score >= min_score and len(key) >= min_length and key not in exclude
    )
    letters = Counter(phrase) - Counter("".join(include))
    expected = [
        tuple(sorted([*include, *rest]))
        for rest in brute_force(words, letters, (max_words or 99) - len(include))
    ]
    options = {"max_words": max_words, "min_length": min_length, "min_score": min_score}
    return read_query(dictionary, phrase, include=include, exclude=exclude, **options), expected


@pytest.mark.parametrize("seed", range(150))
def test_every_set_of_words_comes_once_by_rising_word_count(seed):
    query, expected = random_case(seed)
    found = list(every_anagram(query))
    assert sorted(tuple(sorted(words)) for words in found) == sorted(expected)
    assert list(map(len, found)) == sorted(map(len, found))


@pytest.mark.parametrize("seed", range(60))
def test_every_order_comes_once_in_dictionary_order(seed):
    query, expected = random_case(seed, longest=6)
    assert list(every_order(query)) == sorted({order for words in expected for order in permutations(words)})


@pytest.mark.parametrize("seed", range(150))
def test_the_best_are_the_cheapest_of_all(seed):
    query, _ = random_case(seed, longest=10)
    cost = cost_function(query)

    def total(words):
        entries = [query.dictionary.look_up(word) for word in words[len(query.included) :]]
        return sum(map(cost, entries)) + scraps_cost(entries)

    everything = [words for words in every_anagram(query) if not is_the_phrase(query, words)]
    best = best_anagrams(query, 5, Budget())
    assert best.proven
    assert list(map(total, best.anagrams)) == sorted(map(total, everything))[:5]
    assert len({query.identity(words) for words in best.anagrams}) == len(best.anagrams)


@pytest.mark.parametrize("seed", range(40))
def test_the_outlook_of_a_next_word_is_true(seed):
    random = Random(seed)
    dictionary = random_dictionary(random, "abcd", size=25, longest=4)
    query = read_query(dictionary, "".join(random.choices("abcd", k=5)))
    words = [entry.key for entry in query.parts()]
    found = next_words(query, query.parts(), 100, Budget())
    assert sorted(entry.key for entry, _ in found) == words
    for entry, outlook in found:
        finishes = brute_force(words, Counter(query.letters) - Counter(entry.key), 9)
        fewest = min(map(len, finishes), default=None)
        assert outlook == (Outlook.DEAD_END if fewest is None else min(fewest, Outlook.CAN_FINISH))
    assert [outlook for _, outlook in found] == sorted(outlook for _, outlook in found)


def test_a_repair_keeps_as_many_words_as_can_be_kept():
    query = read_query(listing("no", "more", "stars", "moon", "starer"), "astronomers")
    assert repairs(query, ["no", "more", "start"], 5, Budget()) == [("no", "more", "stars")]


def test_the_phrase_itself_ranks_last():
    words = listing("dirty;90", "room;90", "dormitory;10")
    assert list(etui.anagrams("Room, dirty!", words=words)) == [("dormitory",), ("dirty", "room")]


@pytest.mark.parametrize("limit", [50, None])
@pytest.mark.parametrize("parts", [[], ["ice", "cream"]])
def test_a_listed_phrase_is_an_anagram_once(limit, parts):
    words = listing("ICE CREAM", *parts)
    assert [sorted(found) for found in etui.anagrams("ceramice", words=words, limit=limit)] == [
        ["cream", "ice"]
    ]
    assert not list(etui.anagrams("ceramice", words=words, limit=limit, max_words=1))


def test_all_anagrams_come_lazily():
    assert len(list(islice(etui.anagrams("the morse code is here", limit=None), 10))) == 10


def test_a_spent_budget_still_gives_true_anagrams():
    query = read_query(etui.load(), "a small case for needles and other little tools")
    best = best_anagrams(query, 5, Budget(100_000))
    assert not best.proven
    assert ["".join(sorted(query.dictionary.key_of("".join(words)))) for words in best.anagrams] == [
        query.letters
    ] * 5


@pytest.mark.parametrize(
    ("phrase", "options", "cause"),
    [
        ("cat", {"max_words": -1}, "0 for no limit"),
        ("?!", {}, "no letters"),
        ("a" * 65, {}, "at most 64"),
        ("cat", {"include": ["dot"]}, "lacks: d, o"),
        ("cat", {"limit": 0}, "1 or more"),
    ],
)
def test_a_bad_request_is_refused_at_once(phrase, options, cause):
    with pytest.raises(etui.EtuiError, match=cause):
        etui.anagrams(phrase, **options)


@pytest.mark.parametrize("seed", range(60))
def test_the_best_order_is_the_best_of_all_orders(seed):
    random = Random(seed)
    count = random.randint(1, 7)
    affinities = [[random.randint(-20, 20) for _ in range(count + 1)] for _ in range(count + 1)]

    def total(order):
        return sum(affinities[first][second] for first, second in pairwise([count, *order, count]))

    best, order = best_order(affinities)
    assert (sorted(order), best) == (list(range(count)), total(order))
    assert count > 5 or best == max(map(total, permutations(range(count))))


@pytest.mark.parametrize("phrase", ["kettles", "window", "a pencil"])
def test_in_english_the_best_are_the_cheapest_of_all_in_their_best_order(phrase):
    query = read_query(etui.load(), phrase, min_score=50)
    cost, listed = cost_function(query), {query.identity(words) for words, _ in query.listed_phrases()}

    def total(words):
        entries = list(map(query.dictionary.look_up, words))
        return sum(map(cost, entries)) + scraps_cost(entries) + in_best_order(query, words)[0]

    def unlisted(anagrams):
        return [
            one for one in anagrams if query.identity(one) not in listed and not is_the_phrase(query, one)
        ]

    best = unlisted(best_anagrams(query, 8, Budget()).anagrams)
    assert list(map(total, best)) == sorted(map(total, unlisted(every_anagram(query))))[: len(best)] != []


@pytest.mark.parametrize("words", ["the old house", "very good idea", "a red apple", "an odd man"])
def test_words_come_in_an_order_that_english_has(words):
    assert in_best_order(read_query(etui.load(), words), tuple(words.split()[::-1]))[1] == tuple(
        words.split()
    )


def test_a_users_list_on_top_does_not_bring_junk_to_the_front():
    both = layered([etui.load(), listing("MTIDY;50", "ORRO;50", "DYTIM;60", "RO;50")])
    assert list(etui.anagrams("dormitory", words=both, limit=3)) == list(etui.anagrams("dormitory", limit=3))
