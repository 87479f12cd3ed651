import json
import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs mazewright-cli in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=""):
        program = Path(os.environ["MW_BUILD"]) / "src/cli/mazewright-cli"
        done = subprocess.run([program, *map(str, arguments)], input=stdin, capture_output=True,
                              text=True, timeout=120)
        assert "Sanitizer" not in done.stderr and done.returncode in (0, 1, 2), done.stderr
        if "--json" in arguments:
            done.objects = [json.loads(line) for line in done.stdout.splitlines()]
        return done

    return run


@pytest.fixture
def rows_of(cli):
    """The rows that a file is read as."""
    def read(*arguments):
        done = cli("convert", "--to", "txt", *arguments, "-")
        assert done.returncode == 0, done.stderr
        return done.stdout.split()

    return read
