def test_define(etui):
    assert etui("define", "bistro").stdout.startswith("bistro (noun): a small informal restaurant")
    assert etui("define", "zyzzyx").returncode == 1
    assert "bistro" in etui("match", "--means", "restaurant").stdout.split()


def test_wordplay_and_theme_print_groups(etui, tmp_path):
    (tmp_path / "words").write_text("car\npet\ncarpet\ncat\ncart\npert\nchat\nchart")
    assert "charades:\n  CAR + PET\n" in etui("wordplay", "carpet", "--words", "words").stdout
    expected = "5:\n  chat → chart\n4:\n  cat → cart\n  pet → pert\n"
    assert etui("theme", "--add", "r", "--words", "words").stdout == expected


def test_clues_lists_earlier_clues_and_skips_unreadable_files(etui, tmp_path):
    (tmp_path / "a.puzzle").write_text("## Clues\nA1. Polar cover ~ ICE CAP")
    (tmp_path / "b.puzzle").write_bytes(bytes(range(256)))
    result = etui("clues", "icecap")
    assert (result.stdout, "skipped b.puzzle" in result.stderr) == ("a.puzzle:2: Polar cover\n", True)
