"""Whatever `etui match` accepts is a pattern in the editor too, and none of the sentence round it is."""

import re
from pathlib import Path
from random import Random

import pytest

import etui
from etui.puzzle.notes.typed_patterns import in_place_of, pattern_at
from etui.puzzle.syntax.text import Point
from etui.words.index.letters import fold

SURROUNDINGS = [
    ("", ""),
    *(("It is ", after) for after in [".", "?", "!", "...", "…", "??", ", then", "'s", "-like", " here"]),
    *zip(
        ["(", "[", '"', "'", "‘", "*", "**", "***", "_"],
        [")", "]", '"', "'", "’", "*", "**", "***", "_"],
        strict=True,
    ),
    ("**It is ", ".**"),
    ("*It is ", "*."),
    ("a **", "**."),
    ("*", " and more*"),
    ("[see ", "]."),
    ("so--", "--yes"),
    ("- ", ""),
    ("17 Across = ", "."),
]


def random_pattern(random, word):
    """One that fits `word`, with a wildcard."""
    pieces = [
        random.choice(
            [
                letter,
                letter,
                ".",
                "?",
                f"[{letter}z]",
                f"[a-{letter}]",
                "[^qx]",
                "@" if letter in "aeiou" else "#",
            ]
        )
        for letter in word
    ]
    if random.random() < 0.3:
        start = random.randrange(len(word))
        pieces[start : start + 2] = ["*"]
    if random.random() < 0.3:
        pieces.insert(random.randrange(1, len(pieces)), random.choice("'’-"))
    shape = "".join(pieces)
    return (
        shape + random.choice(["", "", "", f"/{word}?"]) if re.search(r"[.?*@#[]", shape) else "." * len(word)
    )


def cases(seed):
    random = Random(seed)
    word = random.choice(["cat", "binary", "zoology", "dormitory"])
    return word, random_pattern(random, word)


@pytest.mark.parametrize("seed", range(200))
def test_exactly_the_typed_pattern_is_taken_and_its_word_keeps_the_typed_marks(seed):
    word, pattern = cases(seed)
    for before, after in SURROUNDINGS:
        token = pattern_at([before + pattern + after], Point(0, len(before + pattern)), is_cursor=True)
        assert token and (token.text, token.span.start.column) == (pattern, len(before)), (before, after)
    written = in_place_of(pattern, word)
    assert fold(written) == word
    assert re.findall("['’-]", written) == re.findall("['’-]", re.sub(r"\[.*?\]", "", pattern))


@pytest.mark.parametrize(
    ("pattern", "word", "written"),
    [("O'H..E", "ohare", "O'HARE"), ("well-k*", "wellknown", "well-known"), ("*n't", "cant", "can't")],
)
def test_marks_stay_where_they_were_typed(pattern, word, written):
    assert in_place_of(pattern, word) == written


@pytest.mark.parametrize(
    ("line", "pattern"),
    [
        ("bi..$0r. here", "bi..r."),
        ("b.$0.... here", "b....."),
        ("**bi$0..r.**", "bi..r."),
        ("a [b$0c]at", "[bc]at"),
    ],
)
def test_a_pattern_is_whole_from_inside(line, pattern):
    point, lines = Point(0, line.index("$0")), [line.replace("$0", "")]
    assert pattern_at(lines, point).text == pattern_at(lines, point, is_cursor=True).text == pattern


MANUAL = (Path(__file__).parents[2] / "docs/searching.md").read_text("utf-8")
EXAMPLES = re.findall(r"^\| `.*\| `(\S+)` (\w+) \|$", MANUAL, re.MULTILINE)


def test_the_manual_has_an_example_of_each_mark():
    assert len(EXAMPLES) == 9


@pytest.mark.parametrize(("pattern", "word"), EXAMPLES)
def test_the_manuals_examples_find_their_words(pattern, word):
    assert word in map(fold, etui.match(pattern))
    assert pattern_at([f"Try {pattern}."], Point(0, len(pattern) + 4), is_cursor=True).text == pattern
