import json
import subprocess
import sys
from pathlib import Path

import pytest

from cli.main import main
from game.records.reading import LARGEST_FILE_BYTES
from tests.support.evenings import export_of, play_rounds, void_a_round
from tests.support.party import Party

ROOT = Path(__file__).parents[3]


@pytest.fixture
def verify(tmp_path, capsys):
    def run(content, language="en"):
        path = content if isinstance(content, Path) else tmp_path / "saved.json"
        if path is not content:
            path.write_text(json.dumps(content))
        return main(["verify", str(path), "--lang", language]), *capsys.readouterr()

    return run


@pytest.fixture
def export():
    party = play_rounds(Party("niu"), 2)
    void_a_round(party)
    return export_of(party)


def test_an_export_and_a_record_that_hold_give_status_0(verify, export):
    assert verify(export) == (0, "Room K7M4QX holds. Rounds checked: 3 (1 void).\n", "")
    status, out, _ = verify(export["rounds"][1])
    assert (status, out.startswith("Round 2 of room K7M4QX holds")) == (0, True)


def test_a_flaw_gives_status_1_and_one_line_in_the_language_asked_for(verify, export):
    export["rounds"][1]["commitment"] = "0" * 64
    line = "paizhuo: Round 2: The secret does not match the commitment.\n"
    assert verify(export) == (1, "", line)
    assert verify(export, "zh")[2].startswith("paizhuo: 第 2 局：")


def test_a_long_file_shows_its_progress(verify):
    status, _, progress = verify(export_of(play_rounds(Party("niu", people=2), 200)))
    assert status == 0
    assert progress.splitlines()[::9] == ["Checked 20 of 200 rounds", "Checked 200 of 200 rounds"]


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_what_cannot_be_read_is_named(verify, tmp_path, name):
    status, _, error = verify(tmp_path / name)
    assert (status, error.startswith(f"paizhuo: Cannot read {tmp_path / name}")) == (1, True)


def test_a_file_past_the_limit_is_refused(verify, tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(LARGEST_FILE_BYTES + 1)
    assert verify(tmp_path / "huge.json") == (1, "", "paizhuo: The file is larger than 256 MB.\n")


def test_it_reads_standard_input_and_loads_no_django(export):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "manage.py", "verify", "-"],
        input=json.dumps(export).encode("utf-16"),
        capture_output=True,
        cwd=ROOT,
    )
    assert done.returncode == 0
    assert b"game.records" in done.stderr
    assert b" django" not in done.stderr


def test_a_round_of_another_table_is_named_with_its_table(verify):
    party = Party(people=6, landlord="random")
    party.send("ann", "seat_everyone")
    party.play_round(2)
    _, output, _ = verify(export_of(party)["rounds"][0])
    assert output.startswith("Round 1 at table 2 of room")
