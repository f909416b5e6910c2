from ..puzzle.texts import puzzle_text

WORDS = ["cat", "cow", "toe", "woe", "cab;90", "act"]


CLUED = puzzle_text("CAT O#O WOE", "A1. Pet ~ CAT", "A3. Not 2-Down ~ WOE", "", "D1. *Moo* (3) ~ COW")


def test_words_for_both_slots_are_labelled_and_a_down_word_writes_its_column(editor):
    editor.use_words(*WORDS)
    page = editor.open(puzzle_text("$0... .#. .O.").replace("\n", "\r\n  "))
    items = page.completions()
    assert {(item.label, item.detail) for item in items} >= {("CAT", "1-Across · 50"), ("COW", "1-Down · 50")}
    assert "CAB" not in page.labels()
    assert page.accept("COW", "Down") == puzzle_text("C.. O#. WO.").replace("\n", "\r\n  ")
    assert page.labels() == ["CAT"]


def test_typing_a_row_is_never_hijacked(editor):
    page = editor.open("## Grid\n.....\n$0\n.....")
    assert not any(page.type("..CAT"))


def test_the_hover_on_a_cell(editor):
    editor.use_words(*WORDS)
    hover = editor.open(CLUED.replace("CAT\n", "$0.A.\n")).hover()
    assert hover.split("\n\n") == [
        r"**1\-Across** \.A\. · 2 words fit, 1 with the crossings",
        "Pet",
        r"**1\-Down** \.OW · 1 word fits",
        r"\*Moo\* \(3\)",
        "This cell can take: C",
    ]
    finished = editor.open(CLUED.replace("CAT\n", "C$0AT\n")).hover()
    assert "CAT · scores 50" in finished and "act, cat" in finished


def test_an_empty_file_offers_new_puzzles(editor):
    assert "## Grid\n" + ".....\n" * 5 in editor.open("").accept("New 5x5 puzzle")
