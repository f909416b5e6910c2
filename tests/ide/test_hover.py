import re

import pytest


def groups(hover, part=0):
    """The familiar words by length; or as part 2, the rarer."""
    lines = re.findall(r"(\d+) letters\*\* \(.*?\): (.*)", hover)
    return {int(length): re.findall(r"\w+", words.partition("rarer")[part]) for length, words in lines}


def test_subwords_are_grouped_by_length_and_the_familiar_come_first(editor):
    hover = editor.open("a ho$0use.").hover()
    familiar, rarer = groups(hover), groups(hover, 2)
    assert list(familiar) == [3, 4, 5]
    assert {"hoe", "hue", "she", "sue", "use"} <= set(familiar[3])
    assert not {"ehs", "hes", "oes", "ose", "ous"} & set(familiar[3])
    assert {"hose", "shoe"} <= set(familiar[4])
    assert "sou" in rarer[3] and len(rarer[3]) <= 5


@pytest.mark.parametrize(
    ("word", "meant", "not_meant"),
    [
        ("his", "belonging to him", "Hawaii"),
        ("Its", "belonging to it", "technology"),
        ("does", "do, with", "Energy"),
        ("ox", "bull", "subword"),
        ("was", "be in the past", "Washington"),
        ("pas", "ballet", "Pennsylvania"),
        ("WHO", "United Nations", "Hawaii"),
    ],
)
def test_an_ordinary_word_has_its_ordinary_meaning(editor, word, meant, not_meant):
    hover = editor.open(f"$0{word}").hover()
    assert meant in hover and not_meant not in hover


def test_a_pattern_shows_its_count_and_best_as_plain_text(editor):
    editor.use_words("[c](a)t;60", "*cot*;70", "<cut>;50")
    hover = editor.open("c.$0t").hover()
    assert hover == "**c\\.t** · 3 words fit\n\n" + r"\*cot\*, \[c\]\(a\)t, \<cut\>"


def test_nothing_shows_off_a_word_and_a_huge_one_is_refused(editor):
    assert editor.open("one $0 two").hover() is None
    assert editor.open("one\n$0").hover() is None
    assert "at most 64 letters" in editor.open("$0" + "a" * 100_000).hover()
