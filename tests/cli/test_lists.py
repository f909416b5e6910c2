import json

import pytest

from ..folders import user_folders


def test_the_lists_in_use_are_counted(etui, tmp_path):
    (tmp_path / "my.dict").write_text("CAT;60\nCOT;20\n")
    (tmp_path / "own.dict").write_text("")
    (tmp_path / "etui.toml").write_text('wordLists = ["my.dict"]\npersonalList = "own.dict"')
    assert json.loads(etui("lists", "--json").stdout) == [
        {"list": str(tmp_path / "my.dict"), "entries": 2, "clean": 1},
        {"list": str(tmp_path / "own.dict"), "entries": 0, "clean": 0},
    ]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, 'wordLists = ["default", "my.dict"]\n'),
        (
            '# mine\r\nwordLists = ["default"] # why\r\n',
            '# mine\r\nwordLists = ["default", "my.dict"] # why\r\n',
        ),
        ('wordLists = "default"\n', 'wordLists = ["default", "my.dict"]\n'),
        ("wordLists = []\n", 'wordLists = ["default", "my.dict"]\n'),
        ("wordLists = ['./my.dict']\n", "wordLists = ['./my.dict']\n"),
        ("[fill]\neffort = 2\n", 'wordLists = ["default", "my.dict"]\n\n[fill]\neffort = 2\n'),
    ],
)
def test_adding_a_list_changes_one_setting(etui, tmp_path, before, after):
    (tmp_path / "my.dict").write_text("BIZZRQ;99\n")
    if before is not None:
        (tmp_path / "etui.toml").write_bytes(before.encode())
    assert "my.dict: 1 in all, 1 clean" in etui("lists", "--add", "my.dict").stdout
    assert (tmp_path / "etui.toml").read_bytes() == after.encode()


def test_a_file_that_is_no_list_is_not_added(etui, tmp_path):
    result = etui("lists", "--add", "gone.dict")
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "gone.dict: this word list was not found" in result.stderr


def test_a_download_goes_on_top_and_never_replaces_an_edited_one(etui, tmp_path, list_server):
    home = user_folders(tmp_path)
    assert etui("lists", "--download", f"{list_server}/big.dict", **home).returncode == 0
    assert etui("match", "bi..r.", "--by-score").stdout.split()[0] == "bizzrq"
    assert "binary" in etui("match", "bi..r.").stdout
    [saved] = (tmp_path / "data").rglob("big.dict")
    saved.write_text("EDITED;50\n")
    assert "big-2.dict" in etui("lists", "--download", f"{list_server}/big.dict", **home).stdout
    assert saved.read_text() == "EDITED;50\n"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone", "answered 404"),
        ("cut", "connection was cut"),
        ("cut-chunks", "connection was cut"),
        ("page", "not a word list"),
        ("empty", "not a word list"),
        ("huge", "larger than the limit"),
    ],
)
def test_a_failed_download_changes_nothing_and_says_so(etui, tmp_path, list_server, name, cause):
    result = etui("lists", "--download", f"{list_server}/{name}.dict", **user_folders(tmp_path))
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "nothing was changed" in result.stderr and cause in result.stderr
