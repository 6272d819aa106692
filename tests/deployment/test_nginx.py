"""The nginx configuration of docs/deployment.md, with only its names, ports and files changed."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.support.certificates import make_certificate
from tests.support.client import Guest, play_out
from tests.support.pages import page_data
from tests.support.server import ROOT, Server, eventually, free_port

pytestmark = pytest.mark.slow

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
TEMPORARY_FILES = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not (NGINX and shutil.which("openssl")):
        lacking = pytest.fail if os.environ.get("CI") else pytest.skip
        lacking("This needs nginx and openssl: apt install nginx openssl, or brew install nginx.")
    folder, port, plain_port = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    url = f"https://127.0.0.1:{port}"
    with Server(folder, {"PAIZHUO_PUBLIC_URL": url}) as server:
        tls = make_certificate(folder)
        write_configuration(folder, port, plain_port, server.port)
        log = folder / "error.log"
        nginx = subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", log])
        try:
            eventually(lambda: nginx.poll() is not None or accepts(port))
            yield SimpleNamespace(url=url, tls=tls, server=server, plain_port=plain_port, log=log)
        finally:
            nginx.terminate()
            nginx.wait()


def write_configuration(folder, port, plain_port, upstream_port):
    page = (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8")
    block = re.search("```nginx\n(.*?)```", page, re.S)[1]
    for documented, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{upstream_port}",
        "listen 80;": f"listen 127.0.0.1:{plain_port};",
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/letsencrypt/live/cards.example.com": str(folder),
        "https://cards.example.com": f"https://127.0.0.1:{port}",
    }.items():
        assert documented in block
        block = block.replace(documented, ours)
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY_FILES)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}\n"
        f"http {{ access_log off; {temporary}\n{block}}}"
    )


def accepts(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


def browser(site, name):
    guest = Guest(site, name)
    guest.http.headers["Origin"] = site.url
    return guest


def test_a_round_is_played_over_tls(site):
    ann, bo = browser(site, "Ann"), browser(site, "Bo")
    code = ann.open_room("niu")
    options = {"ssl": site.tls, "origin": site.url}
    sockets = [ann.connect(code, **options), bo.join(code, **options)]
    sockets[0].do("deal")
    play_out(sockets)
    assert bo.poll(code).json()["table"]["phase"] == "done"
    assert sockets[1].do("transfer")["url"].startswith(f"{site.url}/r/{code}/")
    (invitation,) = page_data(ann.http.get(f"/r/{code}/"))["invitations"]
    assert invitation["url"] == f"{site.url}/r/{code}/"
    with pytest.raises(InvalidStatus):
        ann.connect(code, ssl=site.tls, origin="https://other.test")


def test_cookies_are_secure_and_browsers_are_told_to_keep_to_https(site):
    response = httpx.get(site.url, verify=site.tls, trust_env=False)
    assert [cookie.secure for cookie in response.cookies.jar] == [True, True, True]
    assert response.headers["strict-transport-security"] == "max-age=31536000"
    assert response.headers["content-security-policy"].endswith(site.url.replace("https", "wss"))


def test_pages_at_other_addresses_lead_to_the_public_one(site):
    with httpx.Client(trust_env=False) as http:
        for other in site.server.url, f"http://127.0.0.1:{site.plain_port}":
            response = http.get(f"{other}/join/?code=a%20b")
            assert response.headers["location"] == f"{site.url}/join/?code=a%20b"
            assert not response.cookies
        assert http.get(f"{site.server.url}/healthz").status_code == 200


def test_with_the_server_down_no_link_reaches_the_error_log(site):
    site.server.stop()
    try:
        with httpx.Client(base_url=site.url, verify=site.tls, trust_env=False) as http:
            for kind in "transfer", "reopen":
                link = f"{site.url}/r/K7M4QX/{kind}/the-token/"
                assert http.get(link).status_code == 502
                assert http.get("/r/K7M4QX/", headers={"Referer": link}).status_code == 502
                assert http.post(link, content=bytes(20_000)).status_code == 413
    finally:
        site.server.start()
    assert "the-token" not in site.log.read_text()
