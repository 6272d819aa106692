"""Docker Compose, which reads compose.yaml with no engine."""

import json
import os
import shutil
import subprocess

import pytest

from tests.support.server import ROOT


def compose_command():
    program = shutil.which("docker-compose")
    if not program:
        pytest.skip("This needs docker-compose 2.24 or later on PATH, as conda-forge has it.")
    return [program, "--file", ROOT / "compose.yaml", "--env-file", os.devnull]


def services(**settings):
    """What `docker compose up` would start with these lines in .env."""
    command = [*compose_command(), "config", "--format", "json"]
    found = json.loads(subprocess.check_output(command, env=settings))["services"]
    return {name: service for name, service in found.items() if service.get("scale") != 0}
