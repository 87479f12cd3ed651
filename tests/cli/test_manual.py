"""The manual's examples run as typed, and print what it says."""
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/command-line.md", "docs/opening.md",
                                  "docs/records.md"])
def test_the_examples_print_what_is_shown(cli, page):
    Path("data").symlink_to(ROOT / "data")
    Path("levels").mkdir()
    Path("levels/cellar.py").write_text(blocks("docs/opening.md", "python")[0])
    examples = "".join(blocks(page, "console")).replace("\\\n", "").split("$ mazewright-cli ")[1:]
    assert examples
    for example in examples:
        command, shown = example.split("\n", 1)
        done = cli(*shlex.split(command))
        printed = done.stdout + done.stderr
        assert re.fullmatch(".*".join(map(re.escape, shown.split("…"))), printed), printed
