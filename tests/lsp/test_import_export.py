import puz

from ..puzzle.texts import puzzle_text


async def test_export_asks_about_errors_and_about_overwriting(editor):
    target = editor.folder / "a.puz"
    page = await editor.open(puzzle_text("CAT", "A1. Pet ~ DOG"), uri=target.with_suffix(".puzzle").as_uri())
    editor.answers += ["Cancel"]
    await page.run("etui.export")
    assert not target.exists()
    target.write_text("mine")
    editor.answers += ["Export anyway", "Across Lite", "Cancel"]
    await page.run("etui.export")
    assert target.read_text() == "mine"
    editor.answers += ["Export anyway", "Across Lite", "Overwrite"]
    await page.run("etui.export")
    assert puz.read(target).clues == ["Pet"]
