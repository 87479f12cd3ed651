import json
import time

from driver import wait, xdotool

ROOM = "/".join(["#" * 15, "#S" + "." * 12 + "#", *["#" + "." * 13 + "#"] * 7,
                 "#" + "." * 12 + "E#", "#" * 15])


def list_scores(editor):
    editor.expect_text("Choose a level")
    return [label for label in editor.labels() if " steps · " in label]


def drag_row(editor, name, onto):
    (x, y, *_), (_, goal, *_) = (editor.box(editor.find(n)) for n in (name, onto))
    xdotool("mousemove", x + 5, y + 5, "mousedown", 1)
    for step in range(1, 9):
        time.sleep(0.1)
        xdotool("mousemove", x + 5, y + (goal - y) * step // 8)
    time.sleep(0.5)
    xdotool("mouseup", 1)


def test_from_one_drawn_level_to_a_curated_exported_campaign(edit, tmp_path):
    folder, out = tmp_path / "campaign", tmp_path / "game"
    folder.mkdir()
    out.mkdir()
    editor, level = edit(ROOM)
    editor.drag(level.size, (3, 3), (3, 8))
    editor.keys("ctrl+shift+m")
    editor.wait_for_window("Campaign")
    first = list_scores(editor)
    editor.click("Keep level 2")
    editor.keys("Escape")
    editor.wait_for_window("level.maze")
    editor.keys("ctrl+shift+m")
    editor.wait_for_window("Campaign")
    assert list_scores(editor) == first and len(first) == 12
    editor.click("Generate the Rest Again")
    wait(lambda: list_scores(editor) != first)
    assert first[1] in list_scores(editor)

    editor.click("Save 12 Levels")
    editor.choose_file("Save Levels", folder)
    editor.wait_for_window("Campaign")
    editor.expect_text("Saved 12 levels")
    editor.click("Open Folder")
    editor.wait_for_window("level-01.maze")
    editor.expect_text("level-03.maze")
    drag_row(editor, "level-03.maze", "level-02.maze")
    wait(lambda: (folder / "levels.order").exists())
    editor.click("level-04.maze")
    editor.wait_for_window("level-04.maze")
    editor.keys("ctrl+Delete")
    editor.wait_for_window("level-05.maze")
    editor.keys("F2")
    editor.wait_for_window("Rename Level")
    editor.keys(*"boss", "Return")
    editor.wait_for_window("boss.maze")

    editor.click("Export All")
    editor.wait_for_window("Export All")
    editor.keys("alt+e")
    editor.choose_file("Export All Levels", out)
    editor.wait_for_window("boss.maze")
    editor.expect_text("Exported 11 levels")
    index = json.loads((out / "index.json").read_text())["levels"]
    assert [entry["name"] for entry in index[:5]] == [
        "level-01", "level-03", "level-02", "boss", "level-06"]
    assert all((out / entry["file"]).exists() for entry in index)
    assert (tmp_path / ".local/share/Trash/files/level-04.maze").exists()


def test_rows_name_their_faults_and_two_levels_are_compared(start, tmp_path):
    for name, keys, row in (("a", "name: Hall & <Co>\ntarget: 80..90\n", "S...E#"),
                            ("b", "rules: closed-border\n", "S.E.##")):
        (tmp_path / f"{name}.maze").write_text(f"mazewright 1\nsize: 1x6\n{keys}\n{row}\n")
    editor = start(tmp_path, title="a.maze")
    for text in ("Hall & <Co>", "outside the level’s target", "the rule closed-border"):
        editor.expect_text(text)
    xdotool("keydown", "ctrl")
    editor.click("b.maze")
    xdotool("keyup", "ctrl")
    editor.keys("ctrl+k")
    editor.wait_for_window("Compare")
    editor.expect_text("1 wall closed")
