import pytest
from lsprotocol import types as lsp

from .editor import eventually, start_editor


async def test_adding_rescoring_and_banning_apply_at_once(editor):
    editor.use_words("CAT;60", "COT;50")
    pattern = await editor.open("c.t$0")
    await (await editor.open("$0cut")).act("Add “cut” to my list")
    editor.answers.append("90")
    await (await editor.open("$0Cot")).act("Rescore “Cot” (now 50)…")
    assert await pattern.labels() == ["cot", "cat", "cut"]
    await (await editor.open("$0cat")).act("Never suggest “cat”")
    assert await pattern.labels() == ["cot", "cut"]
    assert (editor.folder / "mine.dict").read_text() == "CUT;50\nCOT;90\nCAT;0\n"


async def test_a_changed_list_takes_effect_and_a_broken_one_takes_nothing_away(editor):
    editor.use_words("cat")
    page = await editor.open("c.t$0")
    assert await page.labels() == ["cat"]
    (editor.folder / "words.dict").write_text("COT;50\nCUT;high\nDOG;50")
    await eventually(page.labels, ["cot"])
    await editor.was_told('words.dict, line 2: "CUT;high" has no number for a score')
    (editor.folder / "words.dict").write_bytes(bytes(range(256)))
    await editor.was_told("words.dict: is not a text file")
    assert await page.labels() == ["cot"]


async def test_without_any_usable_list_the_bundled_one_serves(editor):
    editor.use_words()
    assert "binary" in await (await editor.open("bi..r.$0")).labels()
    await editor.was_told("words.dict: has no words")


@pytest.mark.parametrize("route", ["options", "configuration", "flags"])
async def test_settings_arrive_by_every_route_and_beat_the_file(tmp_path, route):
    (tmp_path / "my.dict").write_text("CAT;10\nCOT;60")
    (tmp_path / "etui.toml").write_text('wordLists = ["default"]\nminScore = 50')
    value = ["--words", str(tmp_path / "my.dict")] if route == "flags" else {"wordLists": ["my.dict"]}
    async with start_editor("neovim", tmp_path, **{route: value}) as editor:
        page = await editor.open("c.t$0")
        assert await page.labels() == ["cot"]
        editor.client.set_configuration(
            {"wordLists": ["my.dict"], "minScore": 0, "anagram": {"maxWords": -1}}, section="etui"
        )
        editor.client.workspace_did_change_configuration(lsp.DidChangeConfigurationParams(None))
        await eventually(page.labels, ["cot", "cat"])
        await editor.was_told(
            "etui.anagram.maxWords must be a whole number of 0 or more (0 is no limit), not -1"
        )
