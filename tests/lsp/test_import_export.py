import puz

from ..puzzle.texts import puzzle_text
from .editor import start_editor


async def test_export_lists_errors_first_and_offers_a_free_name_before_overwriting(tmp_path):
    async with start_editor("neovim", tmp_path) as editor:
        target = editor.folder / "a.puz"
        page = await editor.open(
            puzzle_text("CAT", "A1. Pet ~ DOG"), uri=target.with_suffix(".puzzle").as_uri()
        )
        editor.answers += ["Across Lite (", "Cancel"]
        await page.run("etui.export")
        await editor.was_told("Before you export:\nError: The grid has CAT")
        assert not target.exists()
        target.write_text("mine")
        editor.answers += ["Across Lite (", "Export anyway", "Write a-2.puz"]
        await page.run("etui.export")
        assert (target.read_text(), puz.read(target.with_stem("a-2")).clues) == ("mine", ["Pet"])
        editor.answers += ["Across Lite (", "Export anyway", "Overwrite"]
        await page.run("etui.export")
        assert puz.read(target).clues == ["Pet"]
