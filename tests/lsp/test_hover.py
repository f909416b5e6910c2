import re

import pytest

import etui


def groups(hover, part=0):
    """The familiar words by length; or as part 2, the rarer."""
    lines = re.findall(r"(\d+) letters\*\* \(.*?\): (.*)", hover)
    return {int(length): re.findall(r"\w+", words.partition("rarer")[part]) for length, words in lines}


async def test_subwords_are_grouped_by_length_and_the_familiar_come_first(editor):
    hover = await (await editor.open("a ho$0use.")).hover()
    familiar, rarer = groups(hover), groups(hover, 2)
    assert list(familiar) == [3, 4, 5]
    assert {"hoe", "hue", "she", "sue", "use"} <= set(familiar[3])
    assert not {"ehs", "hes", "oes", "ose", "ous"} & set(familiar[3])
    assert {"hose", "shoe"} <= set(familiar[4])
    assert "sou" in rarer[3] and len(rarer[3]) <= 5


async def test_names_abbreviations_and_foreign_words_are_never_familiar(editor):
    (editor.folder / "etui.toml").write_text('subwords.include = ["names", "abbreviations", "foreign"]')
    await (await editor.open("$0parismphmerci")).run("etui.showSubwords")
    familiar, rarer = (set().union(*groups(editor.last_page(), part).values()) for part in (0, 2))
    assert {"Paris", "mph", "merci"} <= rarer - familiar


@pytest.mark.parametrize(
    ("word", "meant", "not_meant"),
    [
        ("his", "belonging to him", "Hawaii"),
        ("Its", "belonging to it", "technology"),
        ("does", "do, with", "Energy"),
        ("ox", "bull", "subword"),
        ("was", "be in the past", "Washington"),
        ("pas", "ballet", "Pennsylvania"),
        ("WHO", "United Nations", "Hawaii"),
    ],
)
async def test_an_ordinary_word_has_its_ordinary_meaning(editor, word, meant, not_meant):
    hover = await (await editor.open(f"$0{word}")).hover()
    assert meant in hover and not_meant not in hover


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


async def test_a_pattern_shows_its_count_and_best_as_plain_text(editor):
    editor.use_words("[c](a)t;60", "*cot*;70", "<cut>;50")
    hover = await (await editor.open("c.$0t")).hover()
    assert hover == "**c\\.t** · 3 words fit\n\n" + r"\*cot\*, \[c\]\(a\)t, \<cut\>"


async def test_nothing_shows_off_a_word_and_a_huge_one_is_refused(editor):
    assert await (await editor.open("one $0 two")).hover() is None
    assert await (await editor.open("one\n$0")).hover() is None
    assert "at most 64 letters" in await (await editor.open("$0" + "a" * 100_000)).hover()
