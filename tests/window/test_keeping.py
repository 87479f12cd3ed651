"""Work on a game's own files outlasts closing, other tools and a crash."""
from driver import wait
from game_map import MAP, RED, SIZE, write_map


def wait_for_drafts(home, count):
    wait(lambda: len(list(home.glob(".local/state/mazewright/drafts/*.maze"))) == count)


def test_locks_and_a_name_are_there_again_after_closing(start, tmp_path):
    path = write_map(tmp_path)
    editor = start(path, title="map.tmx")
    editor.keys("k")
    editor.drag(SIZE, (0, 1), (0, 3))
    editor.keys("ctrl+i")
    editor.wait_for_window("Level Details")
    editor.keys(*"Hall", "alt+a")
    editor.wait_for_window("• map.tmx")
    editor.keys("ctrl+w")
    editor.wait_for_window("Save Changes?")
    editor.keys("alt+s")
    editor.wait_for_exit()
    assert path.read_text() == MAP.format(0)
    editor = start(path, title="map.tmx")
    editor.keys("ctrl+shift+s")
    editor.choose_file("Save Level", tmp_path / "copy.maze")
    wait((tmp_path / "copy.maze").exists)
    text = (tmp_path / "copy.maze").read_text()
    assert "name: Hall\n" in text and "[locks]\n.xxx.\n" in text


def test_locks_that_another_tool_has_unsettled_get_a_notice(start, tmp_path):
    (tmp_path / "mazewright.ini").write_text("[levels]\nfiles=*.txt\n")
    (tmp_path / "a.txt").write_text("S...E\n.##..\n")
    (tmp_path / "a.txt.mazewright").write_text("mazewright-sidecar 1\nsize: 2x5\nlock 1,0 .#.\n")
    editor = start(tmp_path, title="a.txt")
    editor.expect_text("has changed since it was locked: 1,2")
    (tmp_path / "a.txt").write_text("S.....E\n#######\n")
    editor.expect_text("its locks no longer fit")


def test_a_recovered_map_has_its_art_and_is_written_back(start, tmp_path):
    path = write_map(tmp_path)
    editor = start(path, title="map.tmx")
    editor.drag(SIZE, (1, 2))
    wait_for_drafts(tmp_path, 1)
    editor.stop()
    editor = start(title="map.tmx (recovered)")
    wait(lambda: editor.colour_at(SIZE, (1, 2)) == RED)
    editor.keys("ctrl+s")
    editor.expect_text("1 cell will change")
    editor.keys("Return")
    wait(lambda: path.read_text() == MAP.format(1))


def test_a_folders_recovered_levels_share_a_window_and_are_all_saved(start, tmp_path):
    (tmp_path / "set").mkdir()
    levels = [tmp_path / f"set/{name}.maze" for name in "abc"]
    for level in levels:
        level.write_text("mazewright 1\nsize: 1x4\n\nS..E\n")
    editor = start(tmp_path / "set", title="a.maze")
    for level in levels:
        if level != levels[0]:
            editor.click(level.name)
            editor.wait_for_window(level.name)
        editor.drag((1, 4), (0, 1))
        editor.wait_for_window(f"• {level.name}")
    wait_for_drafts(tmp_path, 3)
    editor.stop()
    editor = start(title="a.maze (recovered)")
    editor.click("Save All")
    wait(lambda: all("S#.E" in level.read_text() for level in levels))
    editor.wait_for_window("a.maze –")
    editor.keys("ctrl+w")
    editor.wait_for_exit()


def test_closing_waits_for_export_all_and_shows_its_failure(start, tmp_path):
    for name in "set", "out":
        (tmp_path / name).mkdir()
    (tmp_path / "set/a.maze").write_text("mazewright 1\nsize: 1x3\n\nS.E\n")
    # Reading this many takes long enough for the window to be closed meanwhile.
    rows = "S" + "." * 1999 + "\n" + ("." * 2000 + "\n") * 1998 + "." * 1999 + "E\n"
    (tmp_path / "large").write_text(f"mazewright 1\nsize: 2000x2000\n\n{rows}")
    for index in range(15):
        (tmp_path / f"set/b{index}.maze").symlink_to(tmp_path / "large")
    (tmp_path / "set/c.maze").write_text("mazewright 1\nsize: 1x3\n\nS#E\n")
    editor = start(tmp_path / "set", title="a.maze")
    editor.keys("ctrl+shift+a")
    editor.wait_for_window("Export All")
    editor.keys("alt+e")
    editor.choose_file("Export All Levels", tmp_path / "out")
    editor.wait_for_window("a.maze")
    editor.keys("ctrl+w")
    editor.wait_for_window("Not Every Level Passes the Check")
