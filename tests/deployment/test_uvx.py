"""The README's one line for a host who has a terminal. It installs the latest commit."""

import re
import shlex

import pytest

from tests.support.app import play_with_bots_and_read_pages
from tests.support.desktop import Desktop, Operator
from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow


def test_uvx_serves_a_party_from_a_git_url(tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("This needs a git clone.")
    line = re.search(r"^uvx (--\S.*)$", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE)[1]
    arguments = shlex.split(line.replace("URL", ROOT.as_uri()), comments=True)
    here = ["--host", "127.0.0.1", "--port", "{port}"]
    desktop = Desktop(tmp_path)
    command = ["-m", "uv", "tool", "run", *arguments, *here]
    server = Server(tmp_path, env=desktop.env, command=command)
    with server:
        play_with_bots_and_read_pages(server)
        Operator(desktop.link()).post("stop")
        assert server.process.wait(30) == 0
