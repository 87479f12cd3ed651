"""What release 59ffce6 offered and stored, which every later release must still take."""
import shutil
from pathlib import Path

from driver import wait
from gi.repository import Gio

RELEASE = Path(__file__).parents[1] / "data/release/59ffce6"
APP_ID = "io.github.mazewright.Mazewright"


def test_every_action_is_still_there(edit):
    edit("S.E")
    bus, offered = Gio.bus_get_sync(Gio.BusType.SESSION), set()
    for prefix, path in (("app", ""), ("win", "/window/1")):
        actions, = bus.call_sync(APP_ID, f"/{APP_ID.replace('.', '/')}{path}", "org.gtk.Actions",
                                 "DescribeAll", None, None, 0, -1)
        offered |= {f"{prefix}.{name} {action[1]}".strip() for name, action in actions.items()}
    assert offered >= set((RELEASE / "actions.txt").read_text().splitlines())


def test_a_draft_an_export_and_a_best_time_are_taken_up(start, tmp_path):
    state, level = tmp_path / ".local/state/mazewright", tmp_path / "my level.maze"
    shutil.copytree(RELEASE / "state", state)
    for path in [*state.glob("*.ini"), *state.glob("drafts/*")]:
        path.write_text(path.read_text().replace("/levels/", f"{tmp_path}/"))
    shutil.copy(RELEASE / "exports/level.tmx", tmp_path / "game.tmx")
    editor = start(title="my level.maze (recovered)")
    editor.keys("ctrl+s")
    wait(lambda: "1,0,1,1,0,1,1,0,1,\n1,0,0,0,0,0,0,0,1" in (tmp_path / "game.tmx").read_text())
    released = (RELEASE / "everything.maze").read_text()
    assert level.read_text() == released.replace("#.#####.#", "#.##.##.#")
    level.write_text(released)
    editor.expect_text("Reloaded")
    editor.keys("F5")
    editor.expect_text("Best 0:00.6")
