import re

import pytest

from driver import Editor, wait, xdotool


class Level:
    """A .maze file that a test opens in the editor."""

    def __init__(self, path, rows, keys=""):
        self.path = path
        self.size = (len(rows.split("/")), len(rows.split("/")[0]))
        self.write(rows, keys)

    def write(self, rows, keys=""):
        grid = rows.replace("/", "\n")
        self.path.write_text(f"mazewright 1\nsize: {self.size[0]}x{self.size[1]}\n{keys}\n{grid}\n")

    def rows(self):
        return "/".join(self.path.read_text().split("\n\n")[1].split())

    def expect_saved(self, editor, rows):
        editor.keys("ctrl+s")
        wait(lambda: self.rows() == rows and "•" not in editor.title(), lambda: self.rows())


@pytest.fixture
def start(tmp_path):
    """Starts editors, and fails the test if any of them logged a warning."""
    editors = []

    def start_editor(*files, **options):
        editors.append(Editor(tmp_path, *files, **options))
        return editors[-1]

    yield start_editor
    xdotool("mouseup", 1)
    for editor in editors:
        crashed = editor.process.poll() not in (None, 0, -9)
        editor.stop()
        log = editor.log.read_text()
        assert not crashed and not re.search("WARNING|CRITICAL|Sanitizer|runtime error", log), log


@pytest.fixture
def edit(start, tmp_path):
    """Opens a level given as rows with "/" between them."""
    def open_level(rows, keys="", **options):
        level = Level(tmp_path / "level.maze", rows, keys)
        return start(level.path, title="level.maze", **options), level

    return open_level
