import re
from random import Random

import pytest

import etui
from etui.words.search.match import likeliest_matches
from etui.words.search.pattern import read_pattern

from .programs import eventually
from .vscode import SUGGESTIONS

SLOW, FAST = 300, 15
NOTE_ANY_LIST = """rows => {
    window.suggested = new Set();
    const note = () => document.querySelectorAll(rows).forEach(row => window.suggested.add(row.textContent));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def words_in(text):
    return set(re.findall(r"\w+", text))


@pytest.mark.parametrize("delay_ms", [SLOW, 40, FAST])
@pytest.mark.parametrize("pattern", ["bi..r.", "b.nary"])
def test_typing_a_pattern_and_accepting_a_word(vscode, pattern, delay_ms):
    vscode.open()
    vscode.type(pattern, delay_ms)
    eventually(vscode.suggestions, lambda words: all(re.fullmatch(pattern, word.lower()) for word in words))
    vscode.accept("binary")
    vscode.expect_text("binary")


@pytest.mark.parametrize("delay_ms", [40, FAST, 5, 0])
def test_a_pattern_typed_fast_inside_a_sentence_still_gets_its_list(vscode, delay_ms):
    vscode.open("see $0 here")
    vscode.type("b.nary", delay_ms)
    vscode.accept("binary")
    vscode.expect_text("see binary here")


def test_a_completion_lands_after_emoji_and_tabs_and_keeps_crlf(vscode):
    path = vscode.open("one\r\n🧵🪡\t$0 here\r\n")
    vscode.type("B.STRO", SLOW)
    vscode.accept("BISTRO")
    vscode.save()
    assert path.read_bytes().decode() == "one\r\n🧵🪡\tBISTRO here\r\n"


@pytest.mark.parametrize("delay_ms", [SLOW, FAST])
def test_a_sentence_is_left_alone(vscode, delay_ms):
    vscode.open()
    vscode.page.evaluate(NOTE_ANY_LIST, SUGGESTIONS)
    vscode.type("A small case. Why? See e.g. this.", delay_ms)
    # Answers come in order, so once this pattern's list is there, any earlier one would have been.
    vscode.type(" b.nar", delay_ms)
    vscode.type("y", SLOW)
    vscode.suggestions(containing="binary")
    assert {text[0].lower() for text in vscode.page.evaluate("[...window.suggested]")} <= {"b", "n"}


def test_enter_does_not_accept_a_suggestion(vscode):
    vscode.open()
    vscode.type("binar.", FAST)
    vscode.suggestions(containing="binary")
    vscode.press("Enter")
    vscode.expect_text("binar.\n")


def test_a_hover_lists_subwords(vscode):
    vscode.open("ho$0use")
    assert words_in(vscode.hover()) >= {"hoe", "hue", "she", "sou", "sue", "use", "hose", "shoe", "house"}


def test_a_long_hover_links_to_the_whole_list(vscode):
    vscode.open("construc$0tions")
    in_hover = words_in(vscode.hover())
    vscode.page.locator('.monaco-hover a[data-href^="command:etui.showSubwords"]').first.click()
    assert len(words_in(vscode.preview())) > len(in_hover)


def test_listing_subwords_from_the_palette(vscode):
    vscode.open("house")
    vscode.run("Etui: List All Subwords")
    assert words_in(vscode.preview()) >= {"hoe", "shoe", "house"}


def test_replacing_a_word_with_an_anagram(vscode):
    vscode.open("the dormi$0tory door")
    assert "Replace with “dirty room”" in vscode.quick_fixes()[:10]
    vscode.apply("Replace with “dirty room”")
    vscode.expect_text("the dirty room door")


def test_inserting_an_anagram_after_a_selected_phrase(vscode):
    vscode.open("Dirty room")
    vscode.press("Shift+Home")
    [title] = [fix for fix in vscode.quick_fixes() if fix.lower() == "insert “= dormitory”"]
    vscode.apply(title)
    eventually(vscode.text, lambda text: text.lower().startswith("dirty room = dormitory"))


def test_picking_from_more_anagrams(vscode):
    vscode.open("listen")
    vscode.quick_fixes()
    vscode.apply("More anagrams…")
    vscode.pick("tinsel")
    vscode.pick("Replace with “tinsel”")
    vscode.expect_text("tinsel")


def test_finding_anagrams_from_the_palette(vscode):
    vscode.open("listen")
    vscode.run("Etui: Find Anagrams…")
    vscode.pick("silent")
    vscode.pick("Insert “= silent”")
    # An inlay hint may follow.
    eventually(vscode.text, lambda text: text.startswith("listen = silent"))


def test_an_untitled_file(vscode):
    vscode.open_untitled()
    vscode.type("l.sten", FAST)
    vscode.accept("listen")
    vscode.expect_text("listen")
    assert "silent" in words_in(vscode.hover())
    vscode.press("Escape")
    vscode.quick_fixes()
    vscode.apply("Replace with “silent”")
    vscode.expect_text("silent")


def test_settings_apply_without_a_restart(vscode):
    (vscode.folder / "ma liste.txt").write_text("eus;60\nseuho;60\nuhes;60\n")
    vscode.open("house")
    vscode.configure({"etui.wordLists": ["ma liste.txt"], "etui.subwords.minLength": 4})
    assert words_in(vscode.hover(containing="seuho")) & {"eus", "uhes", "shoe"} == {"uhes"}


def test_a_missing_word_list_is_named_and_the_server_carries_on(vscode):
    vscode.open("house")
    vscode.configure({"etui.wordLists": ["nowhere.dict"]})
    vscode.notification(containing="nowhere.dict")
    assert "shoe" in words_in(vscode.hover())


def test_a_restarted_server_ignores_python_files_in_the_folder(vscode):
    (vscode.folder / "pygls.py").write_text("raise SystemExit('the wrong pygls')")
    vscode.run("Etui: Show Output")
    output = vscode.page.locator(".output-view .view-lines")
    vscode.page.wait_for_selector(".output-view .monaco-editor.focused")
    vscode.run("View: Clear Output")
    eventually(output.inner_text, lambda text: not text.strip())
    vscode.run("Etui: Restart Server")
    output.get_by_text("The server is running").wait_for()
    vscode.run("View: Toggle Panel Visibility")
    vscode.open("house")
    assert "shoe" in words_in(vscode.hover())


def test_no_pattern_is_missed_at_any_speed(vscode):
    random, words = Random(1), etui.match("[a-z]....*", min_score=60)
    vscode.open("see $0 here")
    for word in random.sample(
        [word for word in words if word.isalpha() and word.islower() and len(word) < 9], 200
    ):
        # A word that only ends in dots is prose.
        dots = random.sample(range(1, len(word) - 2), 2) + [len(word) - 1] * random.randint(0, 1)
        pattern = "".join("." if place in dots else letter for place, letter in enumerate(word))
        vscode.type(pattern, random.randint(10, 60))
        expected = [entry.key for entry in likeliest_matches(etui.load(), read_pattern(pattern), 1)[0]]
        eventually(lambda: [label.lower() for label in vscode.suggestions()[:1]], expected.__eq__)
        vscode.press("Escape", *["Shift+ArrowLeft"] * len(pattern), "Delete")


def test_a_pattern_before_a_stop_leaves_the_stop(vscode):
    vscode.open("The answer is $0.")
    vscode.type("bi..r.", FAST)
    vscode.accept("binary")
    vscode.expect_text("The answer is binary.")
