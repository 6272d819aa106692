"""The rules' own benchmark, run beside RLCard."""

import json
import subprocess

from tools.benchmarks.serving.environments import ROOT
from tools.benchmarks.serving.processes import SERVER_CORE, environment


def rules(bench):
    command = [bench.python("rlcard"), "-m", "tools.benchmarks.rules", "--json"]
    pinned = ["taskset", "--cpu-list", str(SERVER_CORE), *command, *["--quick"] * bench.quick]
    return json.loads(subprocess.check_output(pinned, cwd=ROOT, env=environment()))
