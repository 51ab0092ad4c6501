def test_show_and_clear_touch_only_our_own_files(run, write, tmp_path):
    entry, other = write("x", "cache/faces/a-b.faces"), write("mine", "cache/faces/notes.txt")
    env = {"CARDWRIGHT_CACHE": str(tmp_path / "cache")}
    assert "in 1 file," in run("cache", env=env).stdout
    assert entry.exists()
    assert "Removed" in run("cache", "clear", env=env).stdout
    assert (entry.exists(), other.exists()) == (False, True)
