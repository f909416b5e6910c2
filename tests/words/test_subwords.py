from collections import Counter
from random import Random

import pytest

import etui

from .small_lists import random_dictionary, random_word


@pytest.mark.parametrize("seed", range(20))
def test_subwords_are_those_of_a_counting_scan(seed):
    random = Random(seed)
    dictionary = random_dictionary(random, "abcdeж", size=500, longest=7)
    for _ in range(30):
        letters, blanks = random_word(random, "abcdeжz", 10), random.choice([0, 0, 1, 2])
        require, reuse, shortest = random.choice(["", "a", "bb"]), random.random() < 0.3, random.randint(1, 4)
        rack = Counter(letters * (7 if reuse else 1))
        expected = {}
        for key, score, *_ in dictionary:
            fits = (Counter(key) - rack).total() <= blanks and Counter(require) <= Counter(key)
            if fits and score and len(key) >= shortest:
                expected.setdefault(len(key), []).append(key)
        found = etui.subwords(
            letters + "?" * blanks, words=dictionary, min_length=shortest, require=require, reuse=reuse
        )
        assert list(found.items()) == list(expected.items())


def test_the_bundled_list_gives_words_and_no_names_or_abbreviations():
    assert etui.match("lon.on") == ["London"]
    assert max(etui.subwords("london")) < 6
    assert "NBC" in etui.match("nb.")
    assert etui.subwords("nbc") == {}


@pytest.mark.parametrize(("letters", "cause"), [("!!", "no letters"), ("a" * 65, "at most 64")])
def test_a_bad_rack_is_refused(letters, cause):
    with pytest.raises(etui.EtuiError, match=cause):
        etui.subwords(letters)
