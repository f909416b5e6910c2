"""What the searches rely on in the committed list."""

import re
from importlib.resources import files

import pytest
from recipe.grades import FOLDER, read_grades
from recipe.offence import read_offence

from etui.words.index.entry import Entry, Kind
from etui.words.index.letters import fold
from etui.words.index.packed import unpack


@pytest.fixture(scope="module")
def entries():
    return list(unpack((files("etui_data") / "english.shelves").read_bytes()))


@pytest.fixture(scope="module")
def english(entries):
    return {entry.key: entry for entry in entries}


def test_there_is_one_entry_for_each_key(entries, english):
    assert 350_000 <= len(entries) == len(english) <= 550_000
    assert all(entry.familiarity for entry in entries)


def test_keys_fit_a_grid_and_match_their_spellings(entries):
    key = re.compile("[a-z0-9]{1,25}")
    assert [e for e in entries if not key.fullmatch(e.key) or fold(e.spelling) != e.key] == []


def test_words_are_plain_lower_case_letters(entries):
    words = [entry.spelling for entry in entries if entry.kind is Kind.WORD]
    assert {word for word in words if not (word.isalpha() and word.islower())} == {"I", "O"}
    assert {word for word in words if len(word) == 1} == {"a", "I", "O"}


@pytest.mark.parametrize(
    ("spelling", "kind"),
    [
        ("polish", Kind.WORD),
        ("mix", Kind.WORD),
        ("nth", Kind.WORD),
        ("Beethoven", Kind.NAME),
        ("O'Brien", Kind.NAME),
        ("Spotify", Kind.NAME),
        ("mph", Kind.ABBREVIATION),
        ("XIV", Kind.ABBREVIATION),
        ("don't", Kind.PHRASE),
        ("ice cream", Kind.PHRASE),
        ("gave up", Kind.PHRASE),
        ("Tel Aviv", Kind.PHRASE),
    ],
)
def test_spellings_and_kinds(english, spelling, kind):
    entry = english[fold(spelling)]
    assert (entry.spelling, entry.kind) == (spelling, kind)


def test_familiar_comes_before_obscure(english):
    scores = [english[word].familiarity for word in ("the", "water", "kettle", "samovar", "snathe")]
    assert scores == sorted(set(scores), reverse=True)


def test_the_list_was_built_from_the_grades_as_they_are(entries):
    grades, offence = read_grades(), read_offence([])
    scores = {entry.key: entry.score for entry in entries}
    assert [key for key, score in scores.items() if score > 20 and grades[key].score != score] == []
    wanted = (
        Entry(key, grade.score, display=grade.text) for key, grade in grades.items() if grade.score > 20
    )
    # WordNet's usage marks, which only the build has, ban a few more.
    assert [one.key for one in wanted if scores[one.key] not in (0, offence.marked_down(one).score)] == []


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.tsv")), ids=lambda path: path.name)
def test_the_grades_are_sorted_shortest_first(path):
    keys = [fold(line.partition("\t")[0]) for line in path.read_text("utf-8").splitlines()]
    assert keys == sorted(keys, key=lambda key: (len(key), key))


def test_nothing_escapes_the_table_of_offence(entries):
    offence = read_offence([])
    assert sum(entry.score == 0 for entry in entries) > 400
    assert [entry for entry in entries if offence.marked_down(entry) != entry] == []


@pytest.mark.parametrize("word", ["spices", "snigger", "spade", "raccoon", "mishit", "squawk", "assess"])
def test_harmless_words_that_resemble_slurs_are_suggested(english, word):
    assert english[word].score > 10
