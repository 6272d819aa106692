"""The folder that `make app` builds, started as by a double-click, with no Python in reach."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.support.app import play_with_bots_and_read_pages
from tests.support.desktop import Desktop, Operator
from tests.support.server import PATIENCE_SECONDS, ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def program(tmp_path):
    if sys.platform != "linux":
        pytest.skip("This plays the Linux app. On another system, try `make app` by hand.")
    if not shutil.which("objdump"):
        pytest.skip("PyInstaller needs objdump. On Debian: apt-get install binutils")
    build = [sys.executable, "-m", "tools.app", "--into", tmp_path / "built", "--no-zip"]
    subprocess.run(build, cwd=ROOT, check=True)
    return (tmp_path / "built" / "Paizhuo").rename(tmp_path / "我的 牌桌") / "Paizhuo"


@contextmanager
def started(*command, env, typed=""):
    """Gives the process, and ends it afterwards."""
    with subprocess.Popen(command, env=env, cwd="/", stdin=subprocess.PIPE, text=True) as process:
        try:
            process.stdin.write(typed)
            process.stdin.close()
            yield process
        finally:
            process.kill()


@pytest.mark.timeout(600)
def test_an_evening_with_the_app(program, tmp_path):
    """One test, since each process of a test run would build an app of its own."""
    desktop = Desktop(tmp_path)
    env = {"HOME": str(tmp_path / "home"), "PATH": "", "LC_ALL": "C.UTF-8", **desktop.env}
    with started(program, env=env) as app:
        operator = Operator(desktop.link(0))
        data = tmp_path / "home/.local/share/paizhuo"
        assert operator.get("status")["folder"] == str(data)
        code = play_with_bots_and_read_pages(operator)
        (tmp_path / "saved.paizhuo").write_bytes(operator.post("backup").content)
        with started(program, env=env) as second:
            assert second.wait(PATIENCE_SECONDS) == 0
        assert Operator(desktop.link(1)).url == operator.url
        operator.post("stop")
        assert app.wait(PATIENCE_SECONDS) == 0

    with closing(sqlite3.connect(data / "paizhuo.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (99, 'rooms', '0099_later', '2099-01-01')"
        )
    with started(program, tmp_path / "saved.paizhuo", env=env, typed="no\n") as app:
        assert app.wait(PATIENCE_SECONDS) == 1
    assert "start that version" in desktop.page
    assert "更新版本" in desktop.page

    with started(program, tmp_path / "saved.paizhuo", env=env, typed="Ｙes\n"):
        assert [each["code"] for each in Operator(desktop.link(3)).get("rooms")["rooms"]] == [code]

    # A file in the folder's place stops even root.
    with started(program, env={**env, "PAIZHUO_DATA": str(program / "<data>")}) as app:
        assert app.wait(PATIENCE_SECONDS) == 1
    assert "Make room on the disk" in desktop.page
    assert "&lt;data&gt;" in desktop.page

    version = subprocess.check_output([program, "--version"], env=env, text=True)
    assert version.startswith("paizhuo 1.")
