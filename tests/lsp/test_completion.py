import pytest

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
    "before",
    ["see ", "😀é\t", "a\r\nb\rc\u2028d\x0c ", "x" * 1_000_000 + " "],
    ids=lambda text: ascii(text[:9]),
)
async def test_accepting_replaces_the_whole_pattern_and_nothing_else(editor, before):
    page = await editor.open(f"{before}bi..$0r. here 😀\r\n")
    assert await page.accept("bistro") == f"{before}bistro here 😀\r\n"


async def test_limits_are_refused_with_their_cause(editor):
    [label] = await (await editor.open("." * 500 + "$0")).labels()
    assert "at most 100" in label
    assert await (await editor.open("bi..r.$0" + " " * 4_000_000)).labels() == []
    await editor.was_told("up to 4,000,000 characters")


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
