"""Takes the pictures in docs/images. Run it as ./dev screenshots."""
import os
import shutil
import tempfile
import time
from pathlib import Path

from driver import Editor, xdotool

SOURCE = Path(os.environ["MW_SOURCE"])


def open_example(home: Path, name: str, scheme: str = "light") -> Editor:
    shutil.copytree(SOURCE / "data/examples", home / "levels")
    return Editor(home, home / f"levels/{name}.maze", ADW_DEBUG_COLOR_SCHEME=f"prefer-{scheme}")


def capture(editor: Editor, name: str) -> None:
    xdotool("mousemove", 0, 0)
    time.sleep(1)
    screen = editor.screenshot().convert("RGB")
    screen.crop(screen.getbbox()).save(SOURCE / f"docs/images/{name}.png", optimize=True)
    editor.stop()


def overlays(home: Path) -> None:
    editor = open_example(home, "cellar")
    editor.expect_verdict("Solvable")
    editor.keys("1", "2")
    capture(editor, "editor")


if __name__ == "__main__":
    for scene in (overlays,):
        with tempfile.TemporaryDirectory() as folder:
            scene(Path(folder))
