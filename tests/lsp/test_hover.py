import re

import etui


def groups(hover):
    return {
        int(length): words.split(", ")
        for length, words in re.findall(r"(\d+) letters\*\* \(.*?\): (.*)", hover)
    }


async def test_subwords_are_grouped_by_length(editor):
    found = groups(await (await editor.open("a ho$0use.")).hover())
    assert list(found) == [3, 4, 5]
    assert {"hoe", "hue", "she", "sou", "sue", "use"} <= set(found[3])
    assert {"hose", "shoe"} <= set(found[4])
    assert found == etui.subwords("house")


async def test_a_long_word_shows_counts_and_its_best_and_a_command_shows_all(editor):
    page = await editor.open("$0counterrevolutionaries")
    hover, everything = await page.hover(), etui.subwords("counterrevolutionaries")
    assert f"**7 letters** ({len(everything[7]):,})" in hover
    assert groups(hover)[22] == ["counterrevolutionaries"]
    assert len(hover) < 3000
    await page.run("etui.showSubwords")
    assert groups(editor.last_page()) == everything


async def test_phrases_show_only_when_a_setting_asks(editor):
    editor.use_words("ice cap", "pace")
    page = await editor.open("$0icecap")
    assert groups(await page.hover()) == {4: ["pace"]}
    editor.folder /= "other"
    editor.folder.mkdir()
    editor.use_words("ice cap", "pace", settings='subwords.include = ["phrases"]')
    assert groups(await (await editor.open("$0icecap")).hover()) == {4: ["pace"], 6: ["ice cap"]}


async def test_a_pattern_shows_its_count_and_best_as_plain_text(editor):
    editor.use_words("[c](a)t;60", "*cot*;70", "<cut>;50")
    hover = await (await editor.open("c.$0t")).hover()
    assert hover == "**c\\.t** · 3 words fit\n\n" + r"\*cot\*, \[c\]\(a\)t, \<cut\>"


async def test_nothing_shows_off_a_word_and_a_huge_one_is_refused(editor):
    assert await (await editor.open("one $0 two")).hover() is None
    assert await (await editor.open("one\n$0")).hover() is None
    assert "at most 64 letters" in await (await editor.open("$0" + "a" * 100_000)).hover()
