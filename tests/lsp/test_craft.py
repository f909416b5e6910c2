from pathlib import Path

from lsprotocol import types as lsp
from pygls.uris import to_fs_path

from ..puzzle.texts import puzzle_text
from .editor import eventually


async def test_meanings_show_below_the_subwords_and_in_a_completions_details(editor):
    hover = await (await editor.open("$0bistro")).hover()
    assert (
        hover.index("6 letters")
        < hover.index("a small informal restaurant")
        < hover.index("[Wiktionary](https://")
    )
    assert "No definition." in await (await editor.open("$0tsrbio")).hover()
    [item] = await (await editor.open("b....o~restaurant$0")).completions()
    assert (
        "informal restaurant" in (await editor.client.completion_item_resolve_async(item)).documentation.value
    )


async def test_earlier_clues_are_offered_found_and_marked_and_follow_the_files(editor):
    old = editor.root / "old.puzzle"
    (editor.root / "broken.puzzle").write_bytes(bytes(range(256)))
    old.write_text(puzzle_text("CAT", "A1. 😀 Mouser ~ CAT"), encoding="utf-8")
    page = await editor.open(puzzle_text("CAT", "A1. $0 ~ CAT"))
    await eventually(page.labels, ["😀 Mouser"])
    assert await page.accept("😀 Mouser") == old.read_text("utf-8")
    assert "reused-clue" in [found.code for found in await page.diagnostics()]
    params = lsp.ReferenceParams(lsp.ReferenceContext(False), page.id, page.position(page.text.rindex("CAT")))
    [place] = await editor.client.text_document_references_async(params)
    assert (Path(to_fs_path(place.uri)), page.text_in(place.range)) == (old, "😀 Mouser")
    assert any("broken.puzzle" in logged.message for logged in editor.client.log_messages)
    old.unlink()
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([]))
    await eventually((await editor.open(puzzle_text("CAT", "A1. $0 ~ CAT"))).labels, [])


async def test_wordplay_opens_a_page(editor):
    await (await editor.open(puzzle_text("CARPET", "A1.  ~ CAR$0PET"))).act("Wordplay for “CARPET”")
    assert "## Charades\n\n- CAR \\+ PET\n" in editor.last_page()


async def test_a_theme_search_writes_into_the_notes(editor):
    editor.use_words("cat", "cart")
    editor.answers += ["Add letters", "r", "cat → cart"]
    page = await editor.open("$0r$1\n")
    await page.run("etui.findTheme")
    assert page.text == "r\n\nAdd letters (r):\n4 letters:\n- cat → cart\n"


async def test_theme_candidates_pair_up(editor):
    await (
        await editor.open("Ideas:\n- pin cushion\n- $0threadbare\n- needlepoint\n- buttonholer kit\n")
    ).act("Pair up these theme entries")
    assert editor.last_page().replace("\\", "").split("\n\n")[1:] == [
        "## Pairs",
        "- 10: pin cushion, threadbare",
        "## Can stand alone in the centre row",
        "- 11: needlepoint",
        "## Without a partner",
        "- 14: buttonholer kit\n",
    ]
