import shutil

from driver import wait, xdotool


def drafts(home, pattern="*.maze"):
    return list((home / ".local/state/mazewright/drafts").glob(pattern))


def test_work_survives_sigkill_in_the_middle_of_a_stroke(edit, start, tmp_path):
    editor, level = edit("S....../......E")
    editor.drag(level.size, (0, 3), (1, 3), release=False)
    moves = [word for point in editor.points(level.size, (0, 3), (1, 3))
             for word in ("mousemove", *point)]
    wait(lambda: xdotool(*moves) or drafts(tmp_path))
    editor.stop()
    xdotool("mouseup", 1)
    assert level.rows() == "S....../......E"
    editor = start(level.path, title="level.maze (recovered)")
    editor.expect_verdict("Unsolvable")
    level.expect_saved(editor, "S..#.../...#..E")
    assert not drafts(tmp_path, "*") and "draft" not in level.path.read_text()


def test_a_damaged_draft_is_set_aside_and_discarding_removes_a_good_one(start, tmp_path):
    folder = tmp_path / ".local/state/mazewright/drafts"
    folder.mkdir(parents=True)
    (folder / "bad.maze").write_text("mazewright 1\nsize: 2x2\n\nS")
    (folder / "good.maze").write_text("mazewright 1\nsize: 1x2\n\nSE\n")
    editor = start(title="Untitled (recovered)")
    editor.expect_text("set aside")
    editor.keys("ctrl+w")
    editor.expect_text("Save Changes?")
    editor.click("Discard")
    editor.wait_for_exit()
    assert [path.name for path in drafts(tmp_path, "*")] == ["bad.maze.damaged"]


def test_an_unmodified_level_reloads_and_a_modified_one_asks(edit):
    editor, level = edit("S..E")
    level.write("S.E.")
    editor.expect_verdict("Solvable in 2 steps")
    assert "•" not in editor.title()
    editor.drag(level.size, (0, 1))
    editor.expect_verdict("Unsolvable")
    level.write("SE..")
    editor.expect_text("Another program has changed the file")
    editor.keys("ctrl+s")
    editor.expect_text("Overwrite the Changed File?")
    editor.keys("Escape")
    editor.wait_for_window("• level.maze")
    assert level.rows() == "SE.."
    editor.click("Reload")
    editor.expect_verdict("Solvable in 1 step")
    editor.keys("ctrl+z")
    editor.expect_verdict("Unsolvable")


def test_a_file_that_breaks_or_vanishes_leaves_a_way_to_save(start, tmp_path):
    path = tmp_path / "set/a.maze"
    path.parent.mkdir()
    path.write_text("mazewright 1\nsize: 1x2\n\nSE\n")
    editor = start(path, title="a.maze")
    path.write_text("mazewright 1\nsize: 1x2\n\n<<<<<<< ours\n")
    editor.expect_text("can no longer be read. a.maze:4:")
    shutil.rmtree(path.parent)
    editor.expect_text("has been deleted")
    editor.keys("ctrl+s")
    editor.expect_text("No such file or directory")
    editor.keys("Return")
    editor.choose_file("Save Level", tmp_path / "b.maze")
    editor.wait_for_window("b.maze")
    assert (tmp_path / "b.maze").read_text().endswith("SE\n")
    wait(lambda: not drafts(tmp_path))
