"""A window of its own, and so named that it runs before the others start theirs."""

from .code_server import launch_vscode


def test_an_untrusted_workspace_cannot_choose_the_program():
    with launch_vscode(trusted=False) as vscode:
        program, mark = vscode.folder / "python", vscode.folder / "ran"
        program.write_text(f'#!/bin/sh\ntouch "{mark}"\n')
        program.chmod(0o755)
        vscode.page.locator(".statusbar-item", has_text="Restricted Mode").wait_for()
        vscode.open("house")
        vscode.configure({"etui.python": str(program), "etui.subwords.minLength": 6})
        # The other setting shows that the file has been read.
        vscode.open("houses")
        vscode.hover(containing="1 subword")
        vscode.run("Etui: Restart Server")
        vscode.hover(containing="1 subword")
        assert not mark.exists()
