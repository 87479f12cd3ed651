"""Dropping files, recent files and a screen at scale 2."""
import subprocess
import sys
import time

from driver import wait, xdotool

DRAG_SOURCE = """
import sys, gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk
uris = GLib.Bytes(f"file://{sys.argv[1]}\\r\\n".encode())
window = Gtk.Window(title="Drag source", default_width=90, default_height=90, decorated=False)
window.add_controller(
    Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
window.present()
GLib.MainLoop().run()
"""


def test_a_dropped_file_opens_and_becomes_recent(start, tmp_path, monkeypatch):
    (tmp_path / "my_level.txt").write_text("S..E")
    editor = start()
    monkeypatch.setenv("GSK_RENDERER", "cairo")
    monkeypatch.delenv("G_DEBUG", raising=False)
    source = subprocess.Popen([sys.executable, "-c", DRAG_SOURCE, tmp_path / "my_level.txt"])
    try:
        wait(lambda: editor.title() == "Drag source")
        xdotool("getactivewindow", "windowmove", "--sync", 0, 0)
        time.sleep(0.5)
        xdotool("mousemove", 40, 40, "mousedown", 1)
        for step in range(50, 500, 30):
            xdotool("mousemove", step, step, "sleep", 0.05)
        xdotool("mouseup", 1)
        editor.wait_for_window("my_level.txt")
    finally:
        source.kill()
        source.wait()
    editor.expect_verdict("Solvable in 3 steps")
    editor.click("Recent Levels")
    editor.expect_text("my_level.txt")


def test_edges_are_crisp_at_scale_two(start, tmp_path):
    (tmp_path / "a.txt").write_text(f"S{'#.' * 20}\n{'.#' * 20}.\n{'.' * 40}E")
    editor = start(tmp_path / "a.txt", title="a.txt", GDK_SCALE="2")
    editor.keys("ctrl+g")
    (left, y), (right, _) = editor.points((3, 41), (0, 4), (0, 12))
    wait(lambda: len(editor.screenshot().crop((left, y, right, y + 1)).getcolors()) == 2)
