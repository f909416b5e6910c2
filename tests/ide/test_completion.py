import pytest

import etui
from etui.words.index.letters import fold

from .editor import TYPED


@pytest.mark.parametrize(
    ("pattern", "word"),
    [
        ("BI..R.", "BISTRO"),
        ("Bi..r.", "Bistro"),
        ("...tro", "bistro"),
        ("......", "bistro"),
        ("b*#@", "bistro"),
    ],
)
def test_words_come_in_the_case_typed(editor, pattern, word):
    editor.use_words("bistro")
    assert editor.open(f"{pattern}$0").labels(TYPED) == [word]


@pytest.mark.parametrize(
    "prose",
    [
        "A small case. Why? Wait... e.g. and/or U.S.A. 3.14 at example.com today.",
        "Some *word* and **two words** [sic] #1 for me@home, really?!",
        "*word*",
        "**bold** text",
        "## Ideas",
        "* item",
        "1. item",
        "## Clues\nA1. c..t",
        "By J.R.R. Tolkien, Ph.D., i.e. a.m. or p.m., [T]he word[s], 2*3, ~5 in C#, it's so-so. Isn't it?",
    ],
)
def test_prose_is_left_alone(editor, prose):
    assert not any(editor.open("").type(prose))


def test_what_could_be_punctuation_completes_on_request(editor):
    page = editor.open("try binar.$0")
    assert page.labels(TYPED) == []
    assert "binary" in page.labels()
    assert "binary" in editor.open("binar.$0").labels(TYPED)


@pytest.mark.parametrize(
    "pattern",
    ["bi.tr.", "b.stro", "..stro", "bi??r?", "b..[st]ro", "b.s.r.", "bi*ro", "[a-f]istro", "b@stro"],
)
def test_a_plain_pattern_inside_a_sentence_completes_as_it_is_typed(editor, pattern):
    assert "bistro" in (editor.open("see $0 here").type(pattern))[-1]


def test_the_list_stays_open_while_nothing_fits(editor):
    editor.use_words("binary")
    assert editor.open("").type("b.nary") == [[], *[["no word fits"]] * 4, ["binary"]]
    assert editor.open("b.n$0").accept("no word fits") == "b.n"


@pytest.mark.parametrize(
    "text",
    [
        "The answer is $0.",
        "Is it $0?",
        "So **$0** it is",
        "17 Across = $0",
        "revealer = $0",
        "## Clues\nA1. The answer is $0. ~ CAT",
        "## Clues\nA1. Base two, $0~CAT",
        "## Clues\nA1.$0",
    ],
)
def test_accepting_changes_nothing_but_what_was_typed(editor, text):
    page = editor.open(text)
    page.type("bi..r.")
    assert page.accept("binary") == text.replace("$0", "binary")


@pytest.mark.parametrize("pattern", ["[a-f]at", "c[a-e]..e", "o'h..e", "well-kn..n", "/tca", "~tipsy", "t…y"])
def test_the_editor_finds_what_the_command_line_does(editor, pattern):
    labels = editor.open(f"Try {pattern}$0.").labels()
    assert set(map(fold, labels)) <= set(map(fold, etui.match(pattern)))
    assert len(labels) == min(len(etui.match(pattern)), 100) > 0


def test_after_a_hyphen_the_last_part_is_the_pattern_if_the_whole_fits_nothing(editor):
    assert editor.open("a quasi-bi..r.$0").accept("binary") == "a quasi-binary"


@pytest.mark.parametrize("pattern", ["i....a", "." * 15, "..e", "s*ing"])
def test_clean_and_familiar_entries_lead(editor, pattern):
    entries = map(etui.load().look_up, (editor.open(f"{pattern}$0").labels())[:8])
    assert all(entry.score >= 50 and entry.familiarity >= 50 for entry in entries)


def test_by_meaning_the_nearest_lead(editor):
    labels = editor.open("......~drunk$0").labels()
    assert not [label for label in labels[:10] if label.endswith("ing")]
    assert {"soused", "stoned", "blotto", "loaded", "boozer"} & set(labels[:3])


@pytest.mark.parametrize(("pattern", "word"), [("par.s", "Paris"), ("PAR.S", "PARIS"), ("nas.", "NASA")])
def test_a_name_is_written_as_one(editor, pattern, word):
    assert word in editor.open(f"{pattern}$0").labels()
