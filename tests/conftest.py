import os
import subprocess
import sys

import pytest

from .folders import user_folders
from .list_server import serving_lists


@pytest.fixture(scope="session", autouse=True)
def away_from_the_users_own_list_and_cache(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name, value in user_folders(home).items():
            patch.setenv(name, value)
        patch.setenv("no_proxy", "127.0.0.1")
        yield


@pytest.fixture
def etui(tmp_path):
    """Runs the real command line in tmp_path."""

    def run(*arguments, **environment):
        command = [sys.executable, "-P", "-m", "etui", *map(str, arguments)]
        result = subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, capture_output=True, encoding="utf-8"
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run


@pytest.fixture
def list_server():
    with serving_lists() as address:
        yield address
