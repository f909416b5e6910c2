import pytest

WORDS = ["moon", "starer;30", "star;90", "re", "rest;95", "arrest;20", "zoo"]


def test_a_hint_shows_the_letters_left(editor):
    page = editor.open("astronomer = moon\n- Listen = silent (6)\nTEA =\n")
    assert page.hints() == ["6 left: aerrst", "✓", "3 left: AET"]


def test_completions_fit_the_letters_left_and_finishers_come_first(editor):
    editor.use_words(*WORDS)
    assert editor.open("astronomer = moon $0").labels() == [
        "arrest",
        "starer",
        "re",
        "star",
        "rest",
    ]
    page = editor.open("ASTRONOMER = MOON ST$0")
    assert page.labels() == ["STARER", "STAR"]
    assert page.accept("STARER") == "ASTRONOMER = MOON STARER"
    assert editor.open("astronomer = moon ..a.$0").labels() == ["star"]


def test_a_slip_is_named_and_mended(editor):
    editor.use_words(*WORDS)
    page = editor.open("astronomer = moon $0stares")
    [slip] = page.diagnostics()
    assert (slip.code, slip.message) == (
        "not-an-anagram",
        "Not an anagram of “astronomer”. Surplus: s. Missing: r.",
    )
    assert page.act("Change to “moon starer”") == "astronomer = moon starer"
    assert page.diagnostics() == []


@pytest.mark.parametrize(
    "line", ["A = 1", "ETUI = needle case", "x == y", "size = 15", "## Metadata\nTitle: listen = silence"]
)
def test_other_lines_with_an_equals_sign_stay_quiet(editor, line):
    page = editor.open(line + " $0")
    assert (page.hints(), page.diagnostics(), page.labels()) == ([], [], [])
