import pytest

import etui
from etui.words.letters import fold

from .editor import INVOKED, TYPED


async def test_the_bundled_list_needs_no_set_up(editor):
    page = await editor.open("bi..r.$0", uri="untitled:Untitled-1")
    assert {"bikers", "binary", "bistro"} <= set(await page.labels(TYPED))


async def test_items_come_best_first_with_score_and_spelling(editor):
    editor.use_words("ICE CAP;70", "ICEMAN;80", "ICEBOX;0", "ICICLE;90")
    items = await (await editor.open("ice?..$0")).completions()
    assert [(item.label, item.detail) for item in items] == [("iceman", "80"), ("icecap", "ice cap · 70")]
    assert {item.filter_text for item in items} == {"ice?.."}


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
async def test_words_come_in_the_case_typed(editor, pattern, word):
    editor.use_words("bistro")
    assert await (await editor.open(f"{pattern}$0")).labels(TYPED) == [word]


@pytest.mark.parametrize(
    "before",
    ["see ", "😀é\t", "a\r\nb\rc\u2028d\x0c ", "x" * 1_000_000 + " "],
    ids=lambda text: ascii(text[:9]),
)
async def test_accepting_replaces_the_whole_pattern_and_nothing_else(editor, before):
    page = await editor.open(f"{before}bi..$0r. here 😀\r\n")
    assert await page.accept("bistro") == f"{before}bistro here 😀\r\n"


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
async def test_prose_is_left_alone(editor, prose):
    assert not any(await (await editor.open("")).type(prose))


async def test_what_could_be_punctuation_completes_on_request(editor):
    page = await editor.open("try binar.$0")
    assert await page.labels(TYPED) == []
    assert "binary" in await page.labels()
    assert "binary" in await (await editor.open("binar.$0")).labels(TYPED)


@pytest.mark.parametrize(
    "pattern",
    ["bi.tr.", "b.stro", "..stro", "bi??r?", "b..[st]ro", "b.s.r.", "bi*ro", "[a-f]istro", "b@stro"],
)
async def test_a_plain_pattern_inside_a_sentence_completes_as_it_is_typed(editor, pattern):
    assert "bistro" in (await (await editor.open("see $0 here")).type(pattern))[-1]


async def test_the_list_stays_open_while_nothing_fits(editor):
    editor.use_words("binary")
    assert await (await editor.open("")).type("b.nary") == [[], *[["no word fits"]] * 4, ["binary"]]
    assert await (await editor.open("b.n$0")).accept("no word fits") == "b.n"


async def test_limits_are_refused_with_their_cause(editor):
    [label] = await (await editor.open("." * 500 + "$0")).labels()
    assert "at most 100" in label
    assert await (await editor.open("bi..r.$0" + " " * 4_000_000)).labels() == []
    await editor.was_told("up to 4,000,000 characters")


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
async def test_accepting_changes_nothing_but_what_was_typed(editor, text):
    page = await editor.open(text)
    await page.type("bi..r.")
    assert await page.accept("binary") == text.replace("$0", "binary")


@pytest.mark.parametrize("pattern", ["[a-f]at", "c[a-e]..e", "o'h..e", "well-kn..n", "/tca", "~tipsy", "t…y"])
async def test_the_editor_finds_what_the_command_line_does(editor, pattern):
    labels = await (await editor.open(f"Try {pattern}$0.")).labels()
    assert set(map(fold, labels)) <= set(map(fold, etui.match(pattern)))
    assert len(labels) == min(len(etui.match(pattern)), 100) > 0


async def test_after_a_hyphen_the_last_part_is_the_pattern_if_the_whole_fits_nothing(editor):
    assert await (await editor.open("a quasi-bi..r.$0")).accept("binary") == "a quasi-binary"


@pytest.mark.parametrize("pattern", ["i....a", "." * 15, "..e", "s*ing"])
async def test_clean_and_familiar_entries_lead(editor, pattern):
    entries = map(etui.load().look_up, (await (await editor.open(f"{pattern}$0")).labels())[:8])
    assert all(entry.score >= 50 and entry.familiarity >= 50 for entry in entries)


async def test_by_meaning_the_nearest_lead(editor):
    labels = await (await editor.open("......~drunk$0")).labels()
    assert not [label for label in labels[:10] if label.endswith("ing")]
    assert {"soused", "stoned", "blotto", "loaded", "boozer"} & set(labels[:3])


async def test_an_editor_that_asks_at_every_letter_is_not_taken_to_have_been_asked(editor):
    page = await editor.open("See ")
    page.cursor = len(page.text)
    assert not any(await page.type("e.g", letters_as=INVOKED))
    assert "egg" in await page.labels(INVOKED)


async def test_an_editor_that_asks_only_on_request_gets_its_answer_at_once(editor):
    page = await editor.open("See *in")
    page.change("See *ing")
    page.cursor = len(page.text)
    assert await page.labels(INVOKED)


@pytest.mark.parametrize(("pattern", "word"), [("par.s", "Paris"), ("PAR.S", "PARIS"), ("nas.", "NASA")])
async def test_a_name_is_written_as_one(editor, pattern, word):
    assert word in await (await editor.open(f"{pattern}$0")).labels()
