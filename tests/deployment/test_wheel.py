import subprocess
import sys

import pytest

from tests.support.app import play_with_bots_and_read_pages
from tests.support.client import Guest
from tests.support.wheel import build_wheel

pytestmark = pytest.mark.slow

MARK = "<!-- from the wheel -->"


def test_the_installed_wheel_serves_a_round_from_another_folder(tmp_path, start_server):
    wheel, site = build_wheel(tmp_path), tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile"]
    subprocess.run([*install, "--target", site, wheel], check=True)
    # The marks tell the installed copies from the checkout's, which this Python may also find.
    for name in "templates/base.html", "static/icon.svg":
        with (site / "rooms" / name).open("a") as file:
            file.write(MARK)
    # Another project's modules, which come before ours on the path.
    other = tmp_path / "other"
    other.mkdir()
    for name in "cli", "config", "game", "rooms":
        (other / f"{name}.py").write_text("raise SystemExit('Not ours.')")
    script = site / "bin" / "paizhuo"
    launch = f"import os, sys; os.chdir({str(tmp_path)!r}); os.execv(sys.argv[1], sys.argv[1:])"
    server = start_server(
        command=["-c", launch, str(script), "serve", "--host", "127.0.0.1", "--port", "{port}"],
        env={
            "PYTHONPATH": f"{other}:{site}",
            "LC_ALL": "zh_CN.UTF-8",
            "PYTHONUTF8": "1",
        },
    )

    play_with_bots_and_read_pages(server)
    browser = Guest(server).http
    assert MARK in browser.get("/").text
    assert MARK in browser.get("/static/icon.svg").text
    assert "数据文件夹" in server.log
    assert "Traceback" not in server.log
