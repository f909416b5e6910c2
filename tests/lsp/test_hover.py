import re

import etui


def groups(hover, part=0):
    """The familiar words by length; or as part 2, the rarer."""
    lines = re.findall(r"(\d+) letters\*\* \(.*?\): (.*)", hover)
    return {int(length): re.findall(r"\w+", words.partition("rarer")[part]) for length, words in lines}


async def test_names_abbreviations_and_foreign_words_are_never_familiar(editor):
    (editor.folder / "etui.toml").write_text('subwords.include = ["names", "abbreviations", "foreign"]')
    await (await editor.open("$0parismphmerci")).run("etui.showSubwords")
    familiar, rarer = (set().union(*groups(editor.last_page(), part).values()) for part in (0, 2))
    assert {"Paris", "mph", "merci"} <= rarer - familiar


async def test_a_long_word_shows_counts_and_its_best_and_a_command_shows_all(editor):
    page = await editor.open("$0counterrevolutionaries")
    hover, everything = await page.hover(), etui.subwords("counterrevolutionaries")
    assert f"**7 letters** ({len(everything[7]):,})" in hover
    assert "counterrevolutionaries" in groups(hover)[22] + groups(hover, 2)[22]
    assert len(hover) < 3000
    await page.run("etui.showSubwords")
    familiar, rarer = groups(editor.last_page()), groups(editor.last_page(), 2)
    assert {length: {*familiar[length], *rarer[length]} for length in familiar} == {
        length: set(words) for length, words in everything.items()
    }


async def test_phrases_show_only_when_a_setting_asks(editor):
    editor.use_words("ice cap", "pace")
    page = await editor.open("$0icecap")
    assert groups(await page.hover()) == {4: ["pace"]}
    editor.folder /= "other"
    editor.folder.mkdir()
    editor.use_words("ice cap", "pace", settings='subwords.include = ["phrases"]')
    assert groups(await (await editor.open("$0icecap")).hover(), 2) == {4: [], 6: ["ice", "cap"]}
