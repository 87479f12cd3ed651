import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ["MW_BUILD"])
LANGUAGES = (ROOT / "po/LINGUAS").read_text().split()


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_catalogue_is_current_and_complete(language, tmp_path):
    run(ROOT / "po/extract", tmp_path / "now.pot")
    run("msgcmp", ROOT / f"po/{language}.po", tmp_path / "now.pot")
    run("msgfmt", "--check-format", "-o", os.devnull, ROOT / f"po/{language}.po")


def test_files_and_json_are_the_same_with_decimal_commas(cli, tmp_path, monkeypatch):
    def outputs():
        level = cli("generate", "--seed", 1, "--difficulty", "30.5..40.5", "--treats", 2).stdout
        return [level, cli("analyze", "--json", "--difficulty", "..1.5", "-", stdin=level).stdout,
                *(cli("convert", "--to", to, "-", "-", stdin=level).stdout
                  for to in ("tmx", "tmj", "json", "svg"))]
    plain = outputs()
    run("localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8")
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert re.search(r"\d,\d ", cli("analyze", "-", stdin="S.E").stdout)
    assert outputs() == plain


def test_the_file_type_is_known_by_its_contents(tmp_path):
    (tmp_path / "mime/packages").mkdir(parents=True)
    shutil.copy(ROOT / "data/io.github.mazewright.Mazewright.xml", tmp_path / "mime/packages")
    shutil.copy(ROOT / "data/examples/cellar.maze", tmp_path / "unnamed")
    environment = {**os.environ, "XDG_DATA_HOME": str(tmp_path), "G_DEBUG": ""}
    run("update-mime-database", tmp_path / "mime", env=environment)
    assert "x-mazewright-level" in run("gio", "info", tmp_path / "unnamed", env=environment)


def test_the_thumbnailer_command_works(cli):
    line = re.search("^Exec=(.*)", (ROOT / "data/mazewright.thumbnailer.in").read_text(), re.M)[1]
    words = {"%s": 128, "%i": ROOT / "data/examples/cellar.maze", "%o": "out"}
    cli(*[words.get(word, word) for word in line.split()[1:]])
    assert Image.open("out").width == 128


@pytest.mark.parametrize("command",
                         ["check", "analyze", "playtest", "record", "diff", "convert", "export",
                          "apply", "generate"])
def test_the_manual_page_names_every_option(cli, command):
    page = (ROOT / "data/mazewright-cli.1").read_text().replace("\\", "")
    options = set(re.findall("--[a-z-]+", cli(command, "--help").stdout))
    assert len(options) > 5 and options <= set(re.findall("--[a-z-]+", page))


@pytest.mark.parametrize("typed, offered", [("generate --algorithm ar", "arcade"),
                                            ("he", "help"), ("help pl", "playtest")])
def test_completion_offers_commands_and_generators(typed, offered):
    script = (f'. "$0"; COMP_WORDS=(x {typed}); COMP_CWORD={len(typed.split())}; '
              '_mazewright_cli "$1"; echo "${COMPREPLY[@]}"')
    assert run("bash", "-c", script, ROOT / "data/completion.bash",
               BUILD / "src/cli/mazewright-cli") == offered + "\n"


def test_help_and_version_work_for_each_command(cli):
    assert cli("help", "check").stdout == cli("check", "--help").stdout != ""
    assert cli("check", "--version").stdout == cli("--version").stdout
    assert cli("help", "nonsense").returncode == 2


def test_every_link_of_the_bound_manual_has_its_target():
    html = (BUILD / "docs/manual.html").read_text()
    links = set(re.findall('href="(.*?)"', html))
    assert len(links) > 20 and links <= {"#" + name for name in re.findall(' id="(.*?)"', html)}
