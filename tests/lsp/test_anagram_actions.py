import asyncio
import re

import pytest
from lsprotocol import types as lsp


@pytest.mark.parametrize(("word", "anagram"), [("dormitory", "dirty room"), ("listen", "silent")])
async def test_well_known_anagrams_are_among_the_first_quick_fixes(editor, word, anagram):
    actions = await (await editor.open(f"$0{word}")).actions()
    assert f"Replace with “{anagram}”" in list(actions)[:10]
    assert f"Replace with “{word}”" not in actions
    assert {action.kind for action in actions.values()} == {"quickfix"}


async def test_replace_and_insert_keep_case_and_surroundings(editor):
    page = await editor.open("😀 a dormi$0tory!")
    assert await page.act("Insert “= dirty room”") == "😀 a dormitory = dirty room!"
    page = await editor.open("$0 DIRTY,\r\nROOM\r\n$1next")
    assert await page.act("Replace with “DORMITORY”") == " DORMITORY\r\nnext"


async def test_more_anagrams_lets_the_writer_pick(editor):
    editor.answers += ["roomy dirt", "Insert"]
    assert await (await editor.open("$0dormitory")).act("More anagrams…") == "dormitory = roomy dirt"


async def test_no_light_bulb_follows_prose_or_patterns(editor):
    unbidden = lsp.CodeActionTriggerKind.Automatic
    assert not await (await editor.open("please $0listen")).actions(unbidden)
    assert await (await editor.open("$0listen")).actions(unbidden)
    assert not await (await editor.open("lis$0ten..")).actions()


async def test_a_long_search_does_not_hold_up_a_hover(editor):
    page = await editor.open("$0a small case for needles and other little tools$1")
    assert sum("Replace" in title for title in await page.actions()) > 3
    editor.answers += ["", "Replace"]
    search = asyncio.ensure_future(page.run("etui.pickAnagram"))
    await asyncio.sleep(0)
    assert "house" in await (await editor.open("$0house")).hover()
    assert len(editor.answers) == 2
    await search
    assert sorted(page.text.lower().replace(" ", "").replace("'", "")) == sorted(
        "asmallcaseforneedlesandotherlittletools"
    )


@pytest.mark.parametrize(
    ("word", "parts"), [("notebook", {"note", "book"}), ("schoolmaster", {"school", "master"})]
)
async def test_a_words_own_parts_are_not_offered(editor, word, parts):
    page = await editor.open(f"$0{word}")
    offers = [re.findall(r"\w+", title)[2:] for title in await page.actions() if title.startswith("Replace")]
    assert offers and not any(parts.intersection(offer) for offer in offers)
    editor.answers += ["", "Replace"]
    await page.run("etui.pickAnagram")
    assert parts not in [set(offer.split()) for offer in editor.offered_before]
