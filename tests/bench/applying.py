"""usage: applying.py CLI [OTHER_CLI]    Times `apply` of a hundred edits to a large file."""
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

SIDES = (949, 3001)
FORMATS = ("txt", "csv", "json", "tmx", "tmj")
RUNS = 5


def measure(*command: str) -> float:
    """The CPU seconds of one run, which other work on the machine disturbs least."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {' '.join(command)}")
    return float(usage.ru_utime + usage.ru_stime)


def write_levels(cli: str, side: int) -> None:
    measure(cli, "generate", "--size", f"{side}x{side}", "--force", "-o", f"{side}.maze")
    text = bytearray(Path(f"{side}.maze").read_bytes())
    for place in Random(1).sample(range(len(text) // 4, len(text) // 2), 100):
        text[place:place + 1] = text[place:place + 1].translate(bytes.maketrans(b"#.", b".#"))
    Path(f"{side}-edited.maze").write_bytes(text)


def time_applying(cli: str, side: int, suffix: str) -> float:
    measure(cli, "convert", "--force", f"{side}.maze", f"model.{suffix}")
    return min(measure(cli, "apply", f"{side}-edited.maze",
                       shutil.copy(f"model.{suffix}", f"copy.{suffix}")) for _ in range(RUNS))


def main(cli: str, *others: str) -> None:
    for side in SIDES:
        write_levels(cli, side)
    print("| `apply` on 3001x3001 | Seconds | As a multiple of `check` | Of a tenth of the cells |"
          + " Of the other program |" * len(others))
    for suffix in FORMATS:
        small, large = (time_applying(cli, side, suffix) for side in SIDES)
        reading = min(measure(cli, "check", f"model.{suffix}") for _ in range(RUNS))
        bases = [reading, small, *(time_applying(other, SIDES[1], suffix) for other in others)]
        print(f"| {suffix} | {large:.2f} |", *(f"{large / base:.2f} |" for base in bases))


if __name__ == "__main__":
    programs = [str(Path(program).resolve()) for program in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main(*programs)
