"""Feeds the real window seeded random input, and fails on a crash, a critical or growing memory."""
import random
import re
import shutil
import sys
import tempfile
import time
from pathlib import Path

from driver import Editor, xdotool
from game_map import write_map

KEYS = """b e l p f r s g t o o n k m x x shift+x h v z i 0 1 2 3 4 5 6 7 8 9
    bracketleft bracketright shift+p shift+t
    Left Right Up Down shift+Right shift+Down Return shift+Return Delete Escape Escape Escape F5 F6
    F9 comma period slash w a d ctrl+z ctrl+z ctrl+y ctrl+a ctrl+c ctrl+x ctrl+v ctrl+s ctrl+g
    ctrl+j ctrl+plus ctrl+minus ctrl+0 ctrl+0 ctrl+b ctrl+shift+x ctrl+period ctrl+comma Page_Up
    Page_Down alt+Up alt+Down ctrl+r ctrl+i ctrl+m F7 shift+F5 space alt+h alt+v ctrl+d F2
    ctrl+k ctrl+shift+l ctrl+shift+m ctrl+shift+a ctrl+shift+k ctrl+question""".split()


def resident_mebibytes(editor: Editor) -> int:
    status = Path(f"/proc/{editor.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s+(\d+)", status)[0]) // 1024


def act(generator: random.Random, editor: Editor) -> None:
    x, y, width, height = editor.window_box()
    # Below the header bar, whose buttons close and hide the window.
    points = [("mousemove", x + generator.randrange(8, width - 8),
               y + generator.randrange(60, height - 8)) for _ in range(3)]
    button = generator.choice([1, 1, 1, 2, 3])
    xdotool("key", *generator.choices(KEYS, k=3), *points[0], "mousedown", button, *points[1],
            "key", generator.choice(KEYS), *points[2], "mouseup", button)
    # Waiting for an answer keeps input from piling up.
    editor.window().get_child_count()
    if not editor.title().endswith("Mazewright"):
        editor.keys("Escape")


def main(home: Path, seconds: float, seed: int) -> None:
    shutil.copytree(Path(__file__).parents[2] / "data/examples", home / "levels")
    (home / "levels/mazewright.ini").write_text("[levels]\nfiles=*.tmx\n")
    write_map(home / "levels")
    editor = Editor(home, home / "levels", title="arcade",
                    ASAN_OPTIONS="detect_leaks=0:quarantine_size_mb=16")
    generator, began, sizes = random.Random(seed), time.monotonic(), []
    try:
        while time.monotonic() < began + seconds and editor.process.poll() is None:
            act(generator, editor)
            sizes.append(resident_mebibytes(editor))
    finally:
        survived = editor.process.poll() is None
        editor.stop()
        print(editor.log.read_text())
    quarters = [sizes[(len(sizes) - 1) * quarter // 4] for quarter in range(1, 5)]
    print(f"{len(sizes)} rounds; MiB after each quarter: {quarters}")
    assert survived
    assert not re.search("CRITICAL|Sanitizer|runtime error|allocation", editor.log.read_text())
    assert quarters[3] < quarters[1] * 1.25


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), float(sys.argv[1]), int(sys.argv[2]))
