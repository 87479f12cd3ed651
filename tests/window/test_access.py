import time

import pytest
from driver import Atspi, descendants, wait

CONTROLS = {Atspi.Role.PUSH_BUTTON, Atspi.Role.TOGGLE_BUTTON, Atspi.Role.CHECK_BOX,
            Atspi.Role.RADIO_BUTTON, Atspi.Role.COMBO_BOX, Atspi.Role.SLIDER,
            Atspi.Role.SPIN_BUTTON, Atspi.Role.TEXT, Atspi.Role.ENTRY}


def unnamed(node, path=""):
    """The controls without a name. GTK's own parts inside a named control do not count."""
    for child in filter(None, map(node.get_child_at_index, range(node.get_child_count()))):
        name = child.get_name() or ""
        is_named = name and not name.startswith(("Gtk", "Adw", "Mw"))
        if child.get_role() in CONTROLS and not is_named:
            yield f"{path}/{name}"
        elif child.get_role() not in CONTROLS and name not in ("GtkWindowControls", "GtkScrollbar"):
            yield from unnamed(child, f"{path[-60:]}/{name}")


@pytest.mark.parametrize("key, title", [
    ("p", "level.maze"), ("r", "level.maze"), ("F6", "level.maze"), ("ctrl+n", "New Level"),
    ("ctrl+r", "Resize Level"), ("ctrl+i", "Level Details"), ("ctrl+shift+e", "Export As"),
    ("ctrl+m", "Variants")])
def test_every_control_has_a_name(edit, key, title):
    editor, _ = edit("S..../...../...../...../....E")
    editor.keys(key)
    editor.wait_for_window(title)
    time.sleep(0.3)
    assert sum(node.get_role() in CONTROLS for node in descendants(editor.window())) > 2
    assert not list(unnamed(editor.window()))


def test_the_canvas_describes_the_cell_under_its_cursor(edit):
    editor, _ = edit("S#E")
    editor.keys("Right")
    wait(lambda: editor.find("Maze canvas").get_description() == "Row 0, column 1: Wall")


def test_high_contrast_makes_walls_black(edit):
    editor, level = edit("S#E", ADW_DEBUG_HIGH_CONTRAST="1", ADW_DEBUG_COLOR_SCHEME="prefer-light")
    x, y = editor.points(level.size, (0, 1))[0]
    wait(lambda: editor.screenshot().getpixel((x, y + 25))[:3] == (0, 0, 0))


def test_a_right_to_left_layout_does_not_mirror_the_maze(edit):
    editor, level = edit("S#...E", GTK_DEBUG="invert-text-dir")
    editor.drag(level.size, (0, 2))
    level.expect_saved(editor, "S##..E")
    assert editor.colour_at(level.size, (0, 4)) != editor.colour_at(level.size, (0, 2))
