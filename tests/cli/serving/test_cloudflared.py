"""The messages are those of cloudflared's source: quick_tunnel.go, observer.go and supervisor/."""

import platform
import subprocess
import sys

import pytest

from cli.serving import cloudflared
from tests.support.server import ROOT

ORIGIN = "https://some-words.trycloudflare.com"
REFUSAL = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
REGISTERED = "INF Registered tunnel connection connIndex=0 location=lax01 protocol=http2"


def news(*messages):
    return list(cloudflared.read_news(f"2026-01-01T20:00:00Z {each}\r\n" for each in messages))


def test_the_address_is_read_from_the_box_and_no_other_link_is_taken_for_it():
    assert news(
        "INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)",
        "INF Requesting new quick Tunnel on trycloudflare.com...",
        f"INF |  {ORIGIN}                       |",
        REGISTERED,
        "INF Retrying connection in up to 2s connIndex=0",
    ) == [("address", ORIGIN), ("connected", ""), ("disconnected", "")]


def test_a_failed_request_for_a_tunnel_is_an_error_and_no_address():
    line = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF'
    assert list(cloudflared.read_news([line])) == [("error", line)]


def test_a_visitors_request_is_neither_quoted_nor_taken_for_news():
    request = f'ERR Request failed error="canceled" dest={ORIGIN}/r/K7M4QX/transfer/token/'
    assert news(request) == []


def test_only_a_tunnel_that_is_refused_time_after_time_is_given_up():
    almost = [REFUSAL] * (cloudflared.MOST_REFUSALS - 1)
    assert news(*almost, REGISTERED, *almost, REGISTERED)[-1][0] == "connected"
    assert news(*almost, REFUSAL, REGISTERED)[-1][0] == "error"


@pytest.mark.parametrize(
    ("system", "expected"),
    [("Windows", "winget install"), ("Darwin", "brew install"), ("Linux", "linux-arm64")],
)
def test_the_way_to_install_it_is_this_systems(monkeypatch, system, expected):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    assert expected in cloudflared.install_command()


@pytest.mark.slow
def test_the_double_click_app_can_be_the_python_that_runs_it():
    command = [sys.executable, "-m", "cli.app", "-m", "cli.serving.tether", "echo", "started"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, start_new_session=True, **pipes) as app:
        assert app.stdout.read() == b"started\n"
