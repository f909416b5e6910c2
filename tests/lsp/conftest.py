import pytest

from .editor import start_editor


@pytest.fixture(scope="module", params=["visual-studio-code", "neovim"])
async def shared_editor(request, tmp_path_factory):
    async with start_editor(request.param, tmp_path_factory.mktemp("workspace")) as editor:
        yield editor


@pytest.fixture
async def editor(shared_editor, tmp_path):
    """The real server, with pages in a folder of this test's own."""
    shared_editor.folder = tmp_path
    yield shared_editor
    shared_editor.close_all()
