"""Each way in which the editor could lose work, tried as it would happen."""
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from driver import wait, xdotool
from gi.repository import Gio, GLib

DATA = Path(__file__).parents[1] / "data"
APP_ID = "io.github.mazewright.Mazewright"
# The portal is the only way in which current GTK hears of a logout.
LOGOUT_PORTAL = '''
import sys
from gi.repository import Gio, GLib
NAME, PATH = "org.freedesktop.portal.Inhibit", "/org/freedesktop/portal/desktop"
bus = Gio.bus_get_sync(Gio.BusType.SESSION)
node = Gio.DBusNodeInfo.new_for_xml(f"""<node><interface name="{NAME}">
  <method name="CreateMonitor"><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
  </method><method name="QueryEndResponse"><arg type="o"/></method></interface></node>""")
def called(bus, sender, path, interface, method, arguments, call):
    call.return_value(GLib.Variant("(o)", ("/monitor",)) if method == "CreateMonitor" else None)
    print(method, flush=True)
def log_out(*_):
    state = {"screensaver-active": GLib.Variant("b", False), "session-state": GLib.Variant("u", 2)}
    bus.emit_signal(None, PATH, NAME, "StateChanged", GLib.Variant("(oa{sv})", ("/monitor", state)))
bus.register_object(PATH, node.interfaces[0], called)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0,
                               lambda *_: print("ready", flush=True), None)
GLib.io_add_watch(sys.stdin, GLib.IO_IN, log_out)
GLib.MainLoop().run()
'''


def drafts(home):
    return [path.read_text() for path in home.glob(".local/state/mazewright/drafts/*.maze")]


def write(path, row):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"mazewright 1\nsize: 1x{len(row)}\n\n{row}\n")


def add_layer(path):
    path.write_text(path.read_text().replace("</map>", '<imagelayer name="Sky"/></map>'))


def edit_a_and_show_b(start, folder):
    write(folder / "a.maze", "S...E")
    write(folder / "b.maze", "S.E..")
    editor = start(folder, title="a.maze")
    editor.drag((1, 5), (0, 1))
    editor.keys("Page_Down")
    editor.wait_for_window("b.maze")
    return editor


def test_an_export_over_a_map_says_what_would_go(edit, tmp_path):
    shutil.copy(DATA / "editors/art-layer.tmx", tmp_path / "a.tmx")
    editor, _ = edit("S.E")
    editor.keys("ctrl+e")
    editor.wait_for_window("Export As")
    editor.keys("alt+e")
    editor.choose_file("Export Level", tmp_path / "a.tmx")
    editor.expect_text("already exists")
    editor.keys("alt+r")
    editor.expect_text("the layer “Things”, the tileset “castle”")
    assert "Art" in (tmp_path / "a.tmx").read_text()
    editor.keys("alt+o")
    wait(lambda: "Art" not in (tmp_path / "a.tmx").read_text())


def test_export_on_save_spares_a_layer_that_was_added(edit, tmp_path):
    editor, level = edit("S..E")
    editor.keys("ctrl+e")
    editor.wait_for_window("Export As")
    editor.keys("alt+s", "alt+e")
    editor.choose_file("Export Level", tmp_path / "a.tmx")
    editor.expect_text("Exported")
    add_layer(tmp_path / "a.tmx")
    editor.drag(level.size, (0, 1))
    editor.keys("ctrl+s")
    editor.expect_text("the layer “Sky”")
    editor.keys("Escape")
    editor.wait_for_window("level.maze")
    assert level.rows() == "S#.E" and "Sky" in (tmp_path / "a.tmx").read_text()


def test_a_map_that_was_reloaded_is_not_saved_over_its_new_layer(edit, tmp_path):
    editor, level = edit("S..E")
    editor.keys("ctrl+shift+s")
    editor.choose_file("Save Level", tmp_path / "a.tmx")
    editor.wait_for_window("a.tmx")
    add_layer(tmp_path / "a.tmx")
    time.sleep(1)  # A reload that changes no cell does not show.
    editor.drag(level.size, (0, 1))
    editor.keys("ctrl+s")
    editor.expect_text("the layer “Sky”")
    assert "Sky" in (tmp_path / "a.tmx").read_text()


def test_a_quit_from_elsewhere_does_not_change_what_save_as_saves(start, tmp_path):
    editor = edit_a_and_show_b(start, tmp_path / "set")
    editor.keys("ctrl+shift+s")
    editor.wait_for_window("Save Level")
    chooser = xdotool("getactivewindow")
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        APP_ID, "/" + APP_ID.replace(".", "/"), "org.gtk.Actions", "Activate",
        GLib.Variant("(sava{sv})", ("quit", [], {})), None, 0, -1)
    time.sleep(0.5)
    assert xdotool("search", "--onlyvisible", "--name", "b.maze – Mazewright")
    xdotool("windowactivate", "--sync", chooser)
    editor.choose_file("Save Level", tmp_path / "copy.maze")
    wait((tmp_path / "copy.maze").exists)
    assert "S.E.." in (tmp_path / "copy.maze").read_text()


def test_opening_a_level_that_a_folder_holds_shows_its_edits(start, tmp_path):
    editor = edit_a_and_show_b(start, tmp_path / "set")
    editor.keys("ctrl+o")
    editor.choose_file("Open Level", tmp_path / "set/a.maze")
    editor.wait_for_window("• a.maze")
    editor.expect_verdict("Unsolvable")


def test_a_level_in_its_own_window_moves_into_its_folder(start, tmp_path):
    write(tmp_path / "set/a.maze", "S...E")
    editor = start(tmp_path / "set/a.maze", title="a.maze")
    editor.drag((1, 5), (0, 1))
    editor.wait_for_window("• a.maze")
    subprocess.run([editor.process.args[0], tmp_path / "set"], check=True, timeout=60)
    editor.expect_text("Unsolvable")
    wait(lambda: editor.labels().count("• a.maze") == 2)
    editor.wait_for_window("• a.maze")
    wait(lambda: len(xdotool("search", "--onlyvisible", "--name", "– Mazewright").split()) == 1)


def test_a_folder_follows_the_disk(start, tmp_path):
    folder = tmp_path / "set"
    for name in "abc":
        write(folder / f"{name}.maze", "S.E")
    editor = start(folder, title="a.maze")
    editor.expect_text("c.maze")
    write(folder / "b.maze", "S#E")
    (folder / "c.maze").rename(folder / "d.maze")
    (folder / "levels.order").write_text("d.maze\nb.maze\nboss.maze\na.maze\n")
    editor.keys("alt+Up")
    wait(lambda: (folder / "levels.order").read_text() == "d.maze\na.maze\nboss.maze\nb.maze\n")
    editor.expect_text("Unsolvable")
    editor.expect_text("d.maze")
    assert "c.maze" not in editor.labels()


def test_a_file_that_was_briefly_unreadable_is_not_modified(edit):
    editor, level = edit("S..E")
    level.write("<<<<")
    editor.expect_text("can no longer be read")
    level.write("S.E.")
    editor.expect_verdict("Solvable in 2 steps")
    assert "•" not in editor.title()


def test_level_details_leaves_a_reloaded_name_alone(edit):
    editor, level = edit("S.E", "name: Old\n")
    editor.keys("ctrl+i")
    editor.wait_for_window("Level Details")
    level.write("S.E", "name: New\n")
    time.sleep(1)  # The reload shows only in the window behind.
    editor.keys("alt+a")
    editor.wait_for_window("level.maze")
    editor.drag(level.size, (0, 1))
    level.expect_saved(editor, "S#E")
    assert "name: New\n" in level.path.read_text()


def test_in_a_sandbox_save_as_writes_the_name_that_was_granted(edit, tmp_path):
    editor, _ = edit("S.E", FLATPAK_ID="test")
    editor.keys("ctrl+shift+s")
    editor.choose_file("Save Level", tmp_path / "bare")
    wait((tmp_path / "bare").exists)
    assert not (tmp_path / "bare.maze").exists()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_writes_the_draft_first(edit, tmp_path, number):
    editor, level = edit("S..E", prefix=("env", "--default-signal"))
    editor.drag(level.size, (0, 1))
    editor.expect_verdict("Unsolvable")
    editor.process.send_signal(number)
    editor.wait_for_exit()
    assert "S#.E" in drafts(tmp_path)[0]


def test_logging_out_writes_the_draft_first(edit, tmp_path):
    manager = subprocess.Popen([sys.executable, "-c", LOGOUT_PORTAL], text=True,
                               stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    deadline = ("timeout", "30", "head", "-n1")
    try:
        assert subprocess.check_output(deadline, stdin=manager.stdout) == b"ready\n"
        editor, level = edit("S..E", GDK_DEBUG="portals")
        assert subprocess.check_output(deadline, stdin=manager.stdout) == b"CreateMonitor\n"
        editor.drag(level.size, (0, 1))
        editor.expect_verdict("Unsolvable")
        print(file=manager.stdin, flush=True)
        assert subprocess.check_output(deadline, stdin=manager.stdout) == b"QueryEndResponse\n"
        editor.stop()
    finally:
        manager.kill()
        manager.wait()
    assert "S#.E" in drafts(tmp_path)[0]


def test_clicking_a_pin_asks_for_its_name(edit):
    editor, level = edit("S..E", "pin: 0,1 fruit\n")
    editor.keys("n")
    editor.drag(level.size, (0, 1))
    editor.wait_for_window("Rename Pin")
    editor.keys("End", "s", "Return")
    editor.wait_for_window("• level.maze")
    level.expect_saved(editor, "S..E")
    assert "pin: 0,1 fruits\n" in level.path.read_text()
