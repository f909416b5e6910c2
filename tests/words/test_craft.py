from itertools import accumulate, combinations, pairwise
from random import Random

import pytest

import etui
from etui.base.budget import Budget, BudgetSpent
from etui.words.english.meanings import senses_of
from etui.words.ideas.cryptic_abbreviations import ABBREVIATIONS
from etui.words.ideas.themes import Theme, theme_ideas
from etui.words.ideas.wordplay import Device, wordplay

from .small_lists import listing, random_word


def random_phrases(random):
    """Keys and their words. These letters make no English phrase, so the bundled list adds no spaces."""
    phrases = [
        [random_word(random, "jqz", 3) for _ in range(random.choice([1, 1, 2, 3]))] for _ in range(120)
    ]
    words_of = {"".join(words): words for words in phrases}
    return words_of, listing(*(f"{' '.join(words)};50" for words in words_of.values()))


def hides(words, key):
    letters, breaks = "".join(words), list(accumulate(map(len, words)))
    starts = [at for at in range(1, len(letters) - len(key)) if letters[at : at + len(key)] == key]
    return any(start < at < start + len(key) for start in starts for at in breaks)


def cuts(letters, counts):
    for count in counts:
        for places in combinations(range(1, len(letters)), count - 1):
            yield tuple(letters[start:end] for start, end in pairwise([0, *places, len(letters)]))


@pytest.mark.parametrize("seed", range(40))
def test_wordplay_is_exactly_what_brute_force_finds(seed):
    random = Random(seed)
    (words_of, dictionary), answer = (
        random_phrases(random),
        "".join(random.choices("jqz", k=random.randint(2, 6))),
    )
    parts = {*words_of, *ABBREVIATIONS}
    expected = {
        Device.CHARADE: {cut for cut in cuts(answer, [2, 3, 4]) if parts.issuperset(cut)},
        Device.REVERSAL: {
            cut for cut in cuts(answer[::-1], [1, 2, 3]) if parts.issuperset(cut) and answer != answer[::-1]
        },
        Device.CONTAINER: {
            (inner, head + tail) for head, inner, tail in cuts(answer, [3]) if {inner, head + tail} <= parts
        },
        Device.DELETION: {
            (key, key[at : at + size])
            for key in words_of
            for size in (1, 2, 3)
            for at in range(len(key) - size + 1)
            if key[:at] + key[at + size :] == answer and key[at : at + size] in parts
        },
        Device.HIDDEN: {(key,) for key, words in words_of.items() if hides(words, answer)},
    }
    found = wordplay(dictionary, answer, 1, 10_000, Budget())
    assert all(sorted("".join(play.parts)) == sorted(answer) for play in found.pop(Device.ANAGRAM, []))
    assert {device: {play.parts for play in plays} for device, plays in found.items()} == {
        device: plays for device, plays in expected.items() if plays
    }


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize("theme", Theme)
def test_themes_are_exactly_what_brute_force_finds(theme, seed):
    random = Random(seed)
    (words_of, dictionary), one, other = (
        random_phrases(random),
        random_word(random, "jqz", 2),
        random_word(random, "jqz", 2),
    )
    old, new = {Theme.ADD: ("", one), Theme.DROP: (one, "")}.get(theme, (one, other))
    changed = (
        (key, key[:at] + new + key[at + len(old) :])
        for key in words_of
        for at in range(len(key) + 1)
        if key[at : at + len(old)] == old != new
    )
    expected = {
        Theme.HIDE: {key for key, words in words_of.items() if hides(words, one)},
        Theme.STARTS: {key for key, words in words_of.items() if words[1:] and words[0] in (one, other)},
        Theme.ENDS: {key for key, words in words_of.items() if words[1:] and words[-1] in (one, other)},
    }.get(theme, {f"{before}→{after}" for before, after in changed if after in words_of})
    given = [one] if theme in (Theme.ADD, Theme.DROP, Theme.HIDE) else [one, other]
    found = theme_ideas(dictionary, theme, given, 1, Budget())
    texts = [idea.text.lower().replace(" ", "") for ideas in found.values() for idea in ideas]
    assert sorted(texts) == sorted(expected)
    assert all(len(idea.entry.key) == length for length, ideas in found.items() for idea in ideas)


def test_few_familiar_parts_come_first_and_a_search_can_be_cancelled():
    words, cancelled = etui.load(), Budget()
    assert wordplay(words, "carpet", 1, 5, Budget())[Device.CHARADE][0].text == "CAR + PET"
    assert "ANT in PS (postscript)" in [
        play.text for play in wordplay(words, "pants", 1, 15, Budget())[Device.CONTAINER]
    ]
    cancelled.cancel()
    with pytest.raises(BudgetSpent):
        theme_ideas(words, Theme.ADD, ["e"], 1, cancelled)


@pytest.mark.parametrize(
    ("word", "headword"),
    [
        ("geese", "goose"),
        ("BISTROS", "bistro"),
        ("rated", "rate"),
        ("icecream", "ice cream"),
        ("tidier", "tidy"),
        ("zyzzyx", None),
        ("", None),
    ],
)
def test_meanings_of_inflected_forms(word, headword):
    assert next((sense.headword for sense in senses_of(etui.load(), word)), None) == headword


def test_a_banned_word_is_no_synonym():
    assert "auto" in senses_of(etui.load(), "car")[0].synonyms
    assert "auto" not in senses_of(listing("auto;0"), "car")[0].synonyms


def test_a_pattern_narrowed_by_meaning():
    assert etui.match("b....o~restaurant") == ["bistro"]
    assert etui.match("b....os~restaurants") == ["bistros"]
