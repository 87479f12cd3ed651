"""What a newcomer meets, and a small screen."""
import time

from driver import wait, xdotool


def test_the_canvas_is_live_under_the_welcome_until_that_is_dismissed(start):
    editor = start()
    editor.expect_text("Drag on the grid")
    editor.drag((21, 31), (0, 15), (20, 15))
    editor.expect_verdict("Unsolvable")
    editor.keys("ctrl+z")
    editor.click("Dismiss")
    editor.keys("ctrl+q")
    editor.wait_for_exit()
    editor = start()
    editor.expect_verdict("Solvable")
    assert not any("Drag on the grid" in label for label in editor.labels())


def test_the_welcome_leads_to_an_arcade_board(start):
    editor = start()
    editor.click("Classic Board")
    editor.expect_text("of 100 bots lose")


def test_help_opens_the_manual(start, tmp_path):
    applications = tmp_path / ".local/share/applications"
    applications.mkdir(parents=True)
    (applications / "reader.desktop").write_text(
        f"[Desktop Entry]\nType=Application\nName=Reader\nExec=cp %f {tmp_path}/read\n")
    (applications / "mimeapps.list").write_text(
        "[Default Applications]\ntext/html=reader.desktop\n")
    editor = start()
    editor.keys("F1")
    read = tmp_path / "read"
    wait(lambda: read.exists() and "</html>" in read.read_text())
    assert 'id="guide-the-verdict"' in read.read_text()


def test_searches_flood_a_board_without_an_end(edit):
    editor, level = edit("S**#*")
    editor.keys("1")
    editor.expect_text("2 of 3 treats")


def test_all_tools_fit_a_small_screen(start):
    editor = start()
    xdotool("getactivewindow", "windowsize", "--sync", 800, 600)
    time.sleep(0.5)
    _, top, _, height = editor.box(editor.find("Lock"))
    assert editor.window_box()[2:] == (800, 600)
    assert top + height <= editor.box(editor.find("Solvable"))[1]


def test_the_panel_comes_and_goes_with_the_canvas_scrollbars(edit):
    editor, level = edit("/".join(["S" + "." * 30, *["." * 31] * 19, "." * 30 + "E"]))
    editor.keys("F9")
    time.sleep(0.3)
    editor.keys("ctrl+plus", "ctrl+minus")
    for point in editor.points(level.size, (3, 3), (5, 9)) * 8:
        xdotool("mousemove", *point, "key", "--delay", 0, "F9", "sleep", 0.2)
    assert "allocation" not in editor.log.read_text()
