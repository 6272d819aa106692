"""The benchmark runs, briefly. Its figures are not judged here."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform != "linux", reason="The benchmark needs Linux.")
@pytest.mark.skipif(
    not shutil.which("node") or not (ROOT / "tools/benchmarks/load/node_modules").is_dir(),
    reason="This needs Node.js (apt install npm), and: npm ci --prefix tools/benchmarks/load",
)
@pytest.mark.timeout(1200)  # it starts dozens of servers, while browser tests hold the same cores
def test_every_measurement_runs_and_the_peers_send_views_of_like_size(tmp_path):
    command = [sys.executable, "-m", "tools.benchmarks.serving", "--quick", "--out", tmp_path]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr

    results = json.loads((tmp_path / "results.json").read_text("utf-8"))
    servers = results["saturated"]["few"]
    assert all(figures["moves"] > 0 for figures in servers.values())
    for peer in ("boardgame", "floor"):
        assert servers[peer]["view_bytes"] == pytest.approx(servers["whole"]["view_bytes"], rel=0.1)
    assert "From the link to one's cards" in run.stdout
    assert results["ageing"]["old"]["kept_bytes"] > 0
    assert results["party"]["many"]["sent_bytes"] > 0
    assert (
        results["screens"]["tv"]["bytes_a_minute"]
        > results["screens"]["phone"]["bytes_a_minute"]
        > 0
    )
    assert "Moves a CPU second on Daphne" in run.stdout
    assert "boardgame.io" in ElementTree.parse(tmp_path / "performance.svg").getroot().itertext()
    if "skipped" in results["cluster"]:
        pytest.skip(results["cluster"]["skipped"])
    assert results["cluster"]["split"]["saturated"]["postgres_us"] > 0
