"""Import and export from the editor. The new file goes beside the old."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lsprotocol import types as lsp

from etui.base.errors import EtuiError
from etui.base.files import write_atomically
from etui.base.wording import counted
from etui.formats.printing.page_setup import Layout, PageSetup
from etui.lsp import dialogs
from etui.lsp.context import RequestContext, errors_as_messages
from etui.lsp.server import EtuiServer, path_of
from etui.puzzle.syntax.problems import Severity

_EXPORTS = {
    "Across Lite (.puz)": (".puz", Layout.SHEET),
    "ipuz (.ipuz)": (".ipuz", Layout.SHEET),
    "xd (.xd)": (".xd", Layout.SHEET),
    "PDF: solver's sheet": (".pdf", Layout.SHEET),
    "PDF: answer key": ("-key.pdf", Layout.KEY),
    "PDF: submission to an editor": ("-submission.pdf", Layout.SUBMISSION),
    "SVG: empty grid": (".svg", Layout.SHEET),
    "SVG: filled grid": ("-key.svg", Layout.KEY),
}
_ERRORS_NAMED = 3


async def export(context: RequestContext) -> None:
    server, source = context.server, context.at.document.path
    context.at.puzzle.sound_grid()
    if source is None:
        raise EtuiError("Save the puzzle first: exports go beside it.")
    errors = [problem.message for problem in context.at.problems() if problem.severity is Severity.ERROR]
    question = f"{counted(len(errors), 'error')}: {' '.join(errors[:_ERRORS_NAMED])}"
    if errors and not await dialogs.confirm(server, question, "Export anyway"):
        return
    chosen = await dialogs.pick(server, "Export as", list(_EXPORTS))
    if chosen is None:
        return
    ending, layout = list(_EXPORTS.values())[chosen]
    target = source.with_name(source.stem + ending)

    def convert(warn: Callable[[str], None]) -> bytes:
        from etui.formats.convert import from_puzzle_text, render

        return render(
            from_puzzle_text(context.at.document.text, warn),
            target,
            context.at.config.settings.page_setup(layout),
            warn,
        )

    await _write(server, target, convert)


async def on_import(server: EtuiServer, params: Any) -> str | None:
    """Answers with the new file's address."""
    with errors_as_messages(server):
        source = path_of(str(params.uri))
        if source is None:
            raise EtuiError("Only a file on disk can be imported.")
        target = source.with_suffix(".puzzle")

        def convert(warn: Callable[[str], None]) -> bytes:
            from etui.formats.convert import import_file, render

            return render(import_file(source, warn), target, PageSetup(), warn)

        if await _write(server, target, convert):
            return target.as_uri()
    return None


async def _write(server: EtuiServer, target: Path, convert: Callable[[Callable[[str], None]], bytes]) -> bool:
    warnings: list[str] = []
    data = await asyncio.to_thread(convert, warnings.append)
    if target.exists() and not await dialogs.confirm(server, f"{target.name} exists already", "Overwrite it"):
        return False
    await asyncio.to_thread(write_atomically, target, data)
    if warnings:
        server.tell(
            f"Wrote {target.name}. Note: {'; '.join(dict.fromkeys(warnings))}.", lsp.MessageType.Warning
        )
    else:
        server.tell(f"Wrote {target.name}.")
    return True
