import pytest


def test_the_phrase_s_own_words_are_never_offered_but_a_word_may_repeat(editor):
    editor.use_words("on", "no", "noon")
    titles = [title for title in editor.open("$0on no$1").actions() if "Replace" in title]
    assert titles == ["Replace with “noon”", "Replace with “no no”", "Replace with “on on”"]


def test_max_words_limits_the_words(editor):
    editor.use_words("on", "no", "noon", settings="anagram.maxWords = 1")
    titles = [title for title in editor.open("$0on no$1").actions() if "Replace" in title]
    assert titles == ["Replace with “noon”"]


def test_too_long_a_phrase_is_refused(editor):
    [title] = editor.open("$0" + "word " * 30 + "$1").actions()
    assert "at most 64 letters" in title


@pytest.mark.parametrize(
    "text", ["one\n$0listen\nthree", "- ab\n- $0dormitory\n- cd", "## Clues\nA9. $0Listen ~ X"]
)
def test_the_menu_is_short_and_starts_with_anagrams(editor, text):
    titles = list(editor.open(text).actions())
    assert len(titles) <= 10 and titles[0].startswith("Replace with")
    assert "Pair up these theme entries" not in titles


@pytest.mark.parametrize(
    "text", ["## Clues\nA$09. Mouser", "## Clues\nA9. Cat\nA9 ^No$0te: x", "## Metadata\nTi$0tle: x"]
)
def test_labels_and_keys_are_no_words(editor, text):
    assert not editor.open(text).actions()


@pytest.mark.parametrize(
    "text", ["I like the dormi$0tory a lot", "(Our “dormi$0tory”, they said.)", "The dormi$0tory"]
)
def test_an_anagram_inserted_in_a_sentence_is_finished(editor, text):
    page = editor.open(text)
    page.act("Insert “= dirty room”")
    assert (page.diagnostics(), page.hints()) == ([], ["✓"])
