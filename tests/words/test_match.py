import itertools
import math
import re
import string
from random import Random

import pytest

import etui
from etui.words.index.entry import Entry
from etui.words.index.shelf import Shelf
from etui.words.search.match import match
from etui.words.search.pattern import read_pattern

from .small_lists import listing, random_dictionary

PIECES = {".": ".", "?": ".", "*": ".*", "@": "[aeя]", "#": "[bcж]", "[ab]": "[ab]", "[^ac]": "[^ac]"}


@pytest.mark.parametrize("seed", range(20))
def test_matches_are_those_of_a_regular_expression(seed):
    random, alphabet = Random(seed), "abce1яж" if seed % 2 else "abce1"
    dictionary = random_dictionary(random, alphabet, size=600)
    for _ in range(60):
        pieces = random.choices([*PIECES, *alphabet, ".", "*"], k=random.randint(1, 6))
        rack = random.choice(["", "", "aabce", "abc?"])
        min_score = random.choice([0, 1, 50])
        regex = re.compile("".join(PIECES.get(piece, piece) for piece in pieces))
        expected = sorted(
            entry
            for entry in dictionary
            if regex.fullmatch(entry.key)
            and entry.score >= max(min_score, 1)
            and (
                not rack
                or sum(max(entry.key.count(c) - rack.count(c), 0) for c in set(entry.key)) <= rack.count("?")
            )
        )
        found = match(dictionary, read_pattern("".join(pieces) + (rack and f"/{rack}")), min_score=min_score)
        assert list(found) == expected
        assert len(found) == len(expected)
        assert found.best(7) == sorted(expected, key=lambda entry: (-entry.score, len(entry.key)))[:7]


@pytest.mark.parametrize("size", [100, 10_000, 400_000])
def test_known_first_letters_examine_a_logarithmic_number_of_entries(size, monkeypatch):
    keys = itertools.islice(itertools.product(string.ascii_lowercase, repeat=4), size)
    dictionary = etui.Dictionary.from_entries(Entry("".join(key)) for key in keys)
    examined, key_at = [], Shelf.key_at
    monkeypatch.setattr(Shelf, "key_at", lambda shelf, row: examined.append(row) or key_at(shelf, row))
    assert len(etui.match("aab.", words=dictionary)) == 26
    assert math.log2(size) <= len(examined) <= 2 * math.log2(size) + 2


def test_many_stars_do_not_backtrack():
    words = listing("a" * 50, "a" * 49 + "b")
    assert etui.match("*a" * 30 + "*b", words=words) == ["a" * 49 + "b"]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("CAF.", ["café"]),
        ("cafe\u0301", ["café"]),
        ("stra..e", ["Straße"]),
        ("ice c….", ["ice cream"]),
        ("r.d.", ["r2d2"]),
        ("[a-d]af?", ["café"]),
        ("/facé", ["café"]),
        ("мо.", ["мои", "мой"]),
        ("мои\u0306", ["мой"]),
        ("ΛΌΓ.Σ", ["λόγος"]),
        ("a.o", ["ano", "año"]),
        ("An\u0303.", ["año"]),
    ],
)
def test_patterns_in_any_case_and_script(pattern, expected):
    lines = ["café", "Straße", "ICE CREAM", "R2D2", "мой", "МОИ", "λόγος", "an\u0303o", "ano"]
    assert etui.match(pattern, words=listing(*lines, keep="ñ")) == expected


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("", "empty"),
        ("a[b", "partner"),
        ("a[]", "no letters"),
        ("a_", "means nothing"),
        ("." * 101, "at most"),
    ],
)
def test_a_bad_pattern_is_refused_with_its_cause(pattern, cause):
    with pytest.raises(etui.EtuiError, match=cause):
        etui.match(pattern)
