"""`make app-windows`: builds the app with Windows' Python, and plays it where Wine has no Python.

The file's name keeps it out of `make test`, for which it is too slow.
"""

import shutil

import pytest

from tests.platforms.wine import windows_with
from tests.support.app import play_with_bots_and_read_pages
from tests.support.desktop import Operator, printed_link
from tests.support.server import ROOT
from tests.support.wheel import build_wheel


@pytest.mark.timeout(1800)
def test_the_windows_app_is_unzipped_and_played(tmp_path):
    with windows_with(build_wheel(tmp_path), tmp_path / "site") as windows:
        shutil.unpack_archive(windows.build_app(ROOT / "dist" / "windows"), tmp_path / "我的 牌桌")
        program = tmp_path / "我的 牌桌" / "Paizhuo" / "Paizhuo.exe"
        server = windows.app(program, tmp_path)
        try:
            operator = Operator(printed_link(server.launch()))
            assert operator.get("status")["folder"].endswith(r"\AppData\Local\paizhuo")
            code = play_with_bots_and_read_pages(operator)
            assert code.encode() in operator.post("backup").content
            operator.post("stop")
            assert server.process.wait(60) == 0
        finally:
            server.stop()
        assert "Traceback" not in server.log
