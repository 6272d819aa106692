import os
import re
import subprocess
import sys

import pytest

from cli import main as cli
from tests.support.operator import ROOT, complaint, paizhuo


def test_the_overview_lists_every_command(capsys):
    assert cli.main([]) == 0
    listed = [line.split()[0] for line in capsys.readouterr().out.splitlines() if line[:2] == "  "]
    assert listed == list(cli.COMMANDS)


def test_the_version_is_known_without_an_install(capsys):
    assert cli.main(["--version"]) == 0
    assert re.fullmatch(r"paizhuo \d+\.\d+\S*\n", capsys.readouterr().out)


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_every_command_has_help(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["help", name])
    assert capsys.readouterr().out.startswith(f"usage: paizhuo {name}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--port", "eighty"], "'eighty' is not a whole number"),
        (["serve", "--port", "65536"], "from 0 to 65535"),
        (["serve", "--workers", "0"], "--workers"),
        (["serve", "--metrics", "here:"], "--metrics"),
        (["serve", "--loud\n\x1b[2J"], "--loud \\x1b[2J"),
        (["prune"], "--older-than"),
        (["prune", "--older-than", "-1"], "not a number of days"),
        (["prune", "--older-than", "nan"], "not a number of days"),
        (["restore"], "FILE"),
    ],
)
def test_a_bad_option_gets_one_line(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(arguments)
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_an_unknown_command_names_the_real_ones_and_makes_no_folder(tmp_path):
    line = complaint("sreve", PAIZHUO_DATA=str(tmp_path / "data"))
    assert "'sreve'" in line
    assert "serve, deal" in line
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("name", ["REDIS_URL", "PAIZHUO_RATE_LIMITS", "PAIZHUO_TRUSTED_PROXIES"])
def test_a_bad_variable_gets_one_line(name):
    assert name in complaint("serve", "--port", 0, **{name: "perhaps"})


def test_the_commands_for_the_terminal_do_not_load_django():
    script = (
        "import sys, cli.main\n"
        "from cli.commands import deal, hint, judge, verify\n"
        "sys.exit('django' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


def test_importing_the_application_creates_no_file(tmp_path):
    variables = {
        "PAIZHUO_DATA": str(tmp_path / "data"),
        "DJANGO_SETTINGS_MODULE": "config.settings",
    }
    command = [sys.executable, "-c", "import config.asgi"]
    subprocess.run(command, cwd=ROOT, env={**os.environ, **variables}, check=True)
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(("scheme", "is_clean"), [("https", True), ("http", False)])
def test_the_deployment_check_is_clean_with_an_https_address(scheme, is_clean):
    url = f"{scheme}://cards.example.com"
    result = paizhuo("check", "--deploy", "--fail-level", "WARNING", PAIZHUO_PUBLIC_URL=url)
    assert (result.returncode == 0) is is_clean, result.stderr


def test_a_python_without_the_libraries_is_told_which_one_has_them():
    bare = subprocess.run([sys.executable, "-S", "-E", "manage.py"], cwd=ROOT, capture_output=True)
    assert bare.returncode == 1
    assert b".venv/bin/python manage.py" in bare.stderr
