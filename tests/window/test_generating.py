import time

from driver import descendants, wait

ROOM = "/".join(["#" * 11, "#S" + "." * 8 + "#", *["#" + "." * 9 + "#"] * 5, "#" + "." * 8 + "E#",
                 "#" * 11])


def choose_first(editor):
    editor.expect_text("Choose a level")
    editor.click(next(node.get_name() for node in descendants(editor.window())
                      if " steps · " in node.get_name()))


def test_a_variant_keeps_the_locked_room_and_is_one_undo_step(edit):
    editor, level = edit(ROOM)
    editor.keys("k")
    editor.drag(level.size, (2, 2), (4, 4))
    editor.keys("ctrl+m")
    editor.wait_for_window("Variants")
    choose_first(editor)
    editor.click("Replace Level")
    editor.wait_for_window("level.maze")
    editor.keys("ctrl+s")
    wait(lambda: level.rows() != ROOM and "•" not in editor.title())
    assert [row[2:5] for row in level.rows().split("/")[2:5]] == ["..."] * 3
    editor.expect_verdict("Solvable")
    editor.keys("ctrl+z")
    level.expect_saved(editor, ROOM)
    assert "[locks]" in level.path.read_text()


def test_only_the_selection_is_filled(edit):
    editor, level = edit(ROOM)
    editor.keys("r")
    editor.drag(level.size, (1, 4), (7, 8))
    editor.keys("ctrl+m")
    editor.wait_for_window("Variants")
    choose_first(editor)
    editor.keys("alt+r")
    editor.wait_for_window("• level.maze")
    editor.keys("ctrl+s")
    wait(lambda: level.rows() != ROOM)
    assert [row[:4] for row in level.rows().split("/")] == [row[:4] for row in ROOM.split("/")]


def test_a_campaign_is_added_to_the_levels_in_a_folder(edit, tmp_path):
    editor, _ = edit(ROOM)
    (tmp_path / "level-03.maze").write_text("mine")
    editor.keys("ctrl+shift+m")
    editor.wait_for_window("Campaign")
    editor.expect_text("Choose a level")
    editor.keys("alt+s")
    editor.wait_for_window("Save Levels")
    time.sleep(1)  # The chooser lists its folder before it can accept it.
    editor.keys("alt+s")
    editor.expect_text("Saved 12 levels")
    assert (tmp_path / "level-03.maze").read_text() == "mine"
    assert len(list(tmp_path.glob("level-*.maze"))) == 13


def test_make_harder_changes_the_level_and_keeps_it_solvable(edit):
    editor, level = edit(ROOM)
    editor.click("Make Harder")
    editor.wait_for_window("• level.maze")
    editor.expect_verdict("Solvable")
    editor.keys("ctrl+z")
    level.expect_saved(editor, ROOM)
