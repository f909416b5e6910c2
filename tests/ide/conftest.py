import pytest

from .editor import Editor


@pytest.fixture
def editor():
    return Editor()
