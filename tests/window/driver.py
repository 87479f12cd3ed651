"""Drives the real editor: xdotool for input, AT-SPI to read it, and screenshots to look at it."""
import math
import os
import subprocess
import time
from pathlib import Path
from typing import Any, Callable, Iterator, Optional, TypeVar

import gi
from PIL import ImageGrab

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

Cell = tuple[int, int]
Box = tuple[int, int, int, int]
T = TypeVar("T")
CLI = Path(os.environ["MW_BUILD"]) / "src/cli/mazewright-cli"
PATIENCE = int(os.environ.get("MW_PATIENCE", 30))


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout.strip()


def wait(probe: Callable[[], Optional[T]], failure: Callable[[], object] = lambda: "") -> T:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            if result := probe():
                return result
        except GLib.Error:
            pass  # A widget went away while it was being read.
        assert time.monotonic() < deadline, f"timed out: {failure()}"
        time.sleep(0.03)


def descendants(node: Any) -> Iterator[Any]:
    for index in range(node.get_child_count()):
        if child := node.get_child_at_index(index):
            yield child
            yield from descendants(child)


class Editor:
    def __init__(self, home: Path, *files: Path, title: str = "Mazewright",
                 prefix: tuple[str, ...] = (), **variables: str) -> None:
        environment = {
            **os.environ, "HOME": str(home), "GSK_RENDERER": "cairo", "GDK_BACKEND": "x11",
            "GSETTINGS_BACKEND": "keyfile", "G_DEBUG": "fatal-criticals", "GTK_USE_PORTAL": "0",
            "ADW_DISABLE_PORTAL": "1", "ASAN_OPTIONS": "detect_leaks=0", **variables}
        for kind in ("CONFIG", "DATA", "STATE", "CACHE"):
            environment.pop(f"XDG_{kind}_HOME", None)
        settings = home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\ngtk-enable-animations=false\ngtk-font-name=Cantarell 11\n")
        self.density = int(environment.get("GDK_SCALE", 1))
        self.log = home / f"editor-{time.monotonic_ns()}.log"
        self.nodes: dict[tuple[str, str], Any] = {}
        program = Path(environment["MW_BUILD"]) / "src/app/mazewright"
        xdotool("mousemove", 0, 0)
        with self.log.open("w") as log:
            self.process = subprocess.Popen([*prefix, program, *files], env=environment, cwd=home,
                                            stderr=log)
        self.wait_for_window(title)

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def title(self) -> str:
        return xdotool("getactivewindow", "getwindowname")

    def wait_for_window(self, title: str) -> None:
        wait(lambda: title in self.title() and xdotool("getactivewindow"),
             lambda: (title, self.title(), self.log.read_text()))
        # GTK drops keys that come before it has laid the window out.
        wait(lambda: not title or self.window().get_extents(Atspi.CoordType.WINDOW).width > 0)

    def wait_for_menu(self) -> None:
        wait(lambda: any(node.get_role() == Atspi.Role.MENU_ITEM
                         for node in descendants(self.window())))

    def wait_for_exit(self) -> None:
        assert self.process.wait(PATIENCE) == 0

    def window(self) -> Any:
        """The accessible of the window that has the focus."""
        def find() -> Any:
            desktop, title = Atspi.get_desktop(0), self.title()
            for index in range(desktop.get_child_count()):
                application = desktop.get_child_at_index(index)
                if application and application.get_process_id() == self.process.pid:
                    application.set_cache_mask(Atspi.Cache.NONE)
                    windows = map(application.get_child_at_index,
                                  range(application.get_child_count()))
                    return next((w for w in windows if w and w.get_name() == title), None)
        return wait(find)

    def labels(self) -> list[str]:
        return [node.get_name() for node in descendants(self.window())
                if node.get_role() == Atspi.Role.LABEL]

    def find(self, *names: str) -> Any:
        """The first widget whose name begins with one of the names."""
        def search() -> Any:
            key = (xdotool("getactivewindow"), names[0])
            known = self.nodes.pop(key, None)
            if not known or not known.get_name().startswith(names):
                known = next((node for node in descendants(self.window())
                              if (node.get_name() or "").startswith(names)), None)
            self.nodes[key] = known
            return known
        return wait(search, lambda: (names, self.labels()))

    def verdict(self) -> str:
        return str(self.find("Solvable", "Unsolvable", "Incomplete").get_name())

    def expect_verdict(self, beginning: str) -> None:
        wait(lambda: self.verdict().startswith(beginning), lambda: (beginning, self.verdict()))

    def expect_text(self, part: str) -> None:
        wait(lambda: any(part in label for label in self.labels()), lambda: (part, self.labels()))

    def window_box(self, window: str = "") -> Box:
        shell = wait(lambda: xdotool("getwindowgeometry", "--shell",
                                     window or xdotool("getactivewindow")))
        geometry = dict(line.split("=") for line in shell.splitlines())
        x, y, width, height = (int(geometry[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
        return x, y, width, height

    def box(self, node: Any) -> Box:
        """Where a widget is on the screen. GTK counts from inside the window's own border."""
        x, y, width, height = self.window_box()
        inner = self.window().get_extents(Atspi.CoordType.WINDOW)
        extents = node.get_extents(Atspi.CoordType.WINDOW)
        scale = self.density
        return (x + (width - inner.width * scale) // 2 + (extents.x - inner.x) * scale,
                y + (height - inner.height * scale) // 2 + (extents.y - inner.y) * scale,
                extents.width * scale, extents.height * scale)

    def points(self, size: Cell, *cells: Cell) -> list[tuple[int, int]]:
        """The screen positions of cells, in a level of that size which is fitted to the canvas."""
        x, y, width, height = self.box(self.find("Maze canvas"))
        margin = 40 * self.density
        fit = min((width - margin) / size[1], (height - margin) / size[0], 96 * self.density)
        side = math.floor(fit) if fit >= 1 else 1 / math.ceil(1 / fit)
        left = x + (width - math.ceil(size[1] * side)) // 2
        top = y + (height - math.ceil(size[0] * side)) // 2
        return [(int(left + (c + 0.5) * side), int(top + (r + 0.5) * side)) for r, c in cells]

    def hover(self, size: Cell, cell: Cell) -> None:
        xdotool("mousemove", *self.points(size, cell)[0])

    def drag(self, size: Cell, *cells: Cell, button: int = 1, release: bool = True) -> None:
        first, *rest = self.points(size, *cells)
        # Asking where the pointer is keeps a busy X server from merging the moves into one.
        moves = [word for point in rest for word in ("getmouselocation", "mousemove", *point)]
        xdotool("mousemove", *first, "mousedown", button, *moves,
                *(("mouseup", button) if release else ()))

    def click(self, name: str) -> None:
        node = self.find(name)
        wait(lambda: self.box(node)[2] > 0)
        x, y, width, height = self.box(node)
        # A little past the centre, since GTK 4.22 leaves the ancestors' padding out of a position.
        right, down = (side // 2 + min(side * 3 // 10, 10) for side in (width, height))
        self.click_at((x + right, y + down))

    def click_at(self, point: tuple[int, int]) -> None:
        xdotool("mousemove", *point, "click", 1)

    def click_menu_item(self, index: int) -> None:
        """By its place in the main menu's shown page, since GTK 4.22 gives items no names."""
        self.wait_for_menu()
        time.sleep(1)  # The menu takes the size of its page.
        nodes = [node for node in descendants(self.window()) if "menu" in node.get_role_name()
                 and node.get_state_set().contains(Atspi.StateType.VISIBLE)]
        menu = next(node for node in nodes if node.get_role() == Atspi.Role.MENU)
        items = [self.box(node) for node in nodes if "item" in node.get_role_name()]
        _, top, _, height = [item for item in items if item[2] > 0][index]
        # GTK tells where an item is in its menu, and X where the menu is.
        windows = set(xdotool("search", "--onlyvisible", "--pid", self.process.pid).split())
        x, y, width, _ = self.window_box((windows - {xdotool("getactivewindow")}).pop())
        self.click_at((x + width // 2, y + top - self.box(menu)[1] + height // 2))

    def keys(self, *keys: str) -> None:
        xdotool("key", "--delay", 30, *keys)

    def choose_file(self, dialog: str, path: Path) -> None:
        self.wait_for_window(dialog)
        time.sleep(0.4)  # The chooser takes the focus back once it has listed its folder.
        # Pasted, because typing races with the chooser's completion.
        subprocess.run(["xclip", "-selection", "clipboard"], input=bytes(path), check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.keys("slash", "ctrl+a", "ctrl+v")
        time.sleep(0.8)
        self.keys("Return")

    def screenshot(self) -> Any:
        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"])

    def colour_at(self, size: Cell, cell: Cell) -> Any:
        return self.screenshot().getpixel(self.points(size, cell)[0])[:3]
