import pytest
from playwright.sync_api import expect

from .code_server import launch_vscode
from .programs import PATIENCE_SECONDS

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


# Not for the whole session: Playwright's event loop must be gone before asyncio tests start theirs.
@pytest.fixture(scope="package")
def shared_vscode():
    with launch_vscode() as vscode:
        yield vscode


@pytest.fixture
def vscode(shared_vscode, tmp_path):
    """A window with no file open. The test's last sight of it is kept in tmp_path."""
    yield shared_vscode
    shared_vscode.page.screenshot(path=tmp_path / "vscode.png")
    shared_vscode.reset()
