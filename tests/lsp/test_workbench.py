import pytest

WORDS = ["moon", "starer;30", "star;90", "re", "rest;95", "arrest;20", "zoo"]


async def test_a_hint_shows_the_letters_left(editor):
    page = await editor.open("astronomer = moon\n- Listen = silent (6)\nTEA =\n")
    assert await page.hints() == ["6 left: aerrst", "✓", "3 left: AET"]


async def test_completions_fit_the_letters_left_and_finishers_come_first(editor):
    editor.use_words(*WORDS)
    assert await (await editor.open("astronomer = moon $0")).labels() == [
        "arrest",
        "starer",
        "re",
        "star",
        "rest",
    ]
    page = await editor.open("ASTRONOMER = MOON ST$0")
    assert await page.labels() == ["STARER", "STAR"]
    assert await page.accept("STARER") == "ASTRONOMER = MOON STARER"
    assert await (await editor.open("astronomer = moon ..a.$0")).labels() == ["star"]


async def test_a_slip_is_named_and_mended(editor):
    editor.use_words(*WORDS)
    page = await editor.open("astronomer = moon $0stares")
    [slip] = await page.diagnostics()
    assert (slip.code, slip.message) == (
        "not-an-anagram",
        "Not an anagram of “astronomer”. Surplus: s. Missing: r.",
    )
    assert await page.act("Change to “moon starer”") == "astronomer = moon starer"
    assert await page.diagnostics() == []


@pytest.mark.parametrize(
    "line", ["A = 1", "ETUI = needle case", "x == y", "size = 15", "## Metadata\nTitle: listen = silence"]
)
async def test_other_lines_with_an_equals_sign_stay_quiet(editor, line):
    page = await editor.open(line + " $0")
    assert (await page.hints(), await page.diagnostics(), await page.labels()) == ([], [], [])
