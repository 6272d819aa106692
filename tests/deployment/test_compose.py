"""What compose.yaml starts, and its Caddyfile with a real Caddy and a test authority, pebble."""

import json
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress
from ipaddress import ip_address

import dj_database_url
import httpx
import pytest
from playwright.sync_api import expect

from config import environment
from tests.deployment.compose import services
from tests.deployment.playing import SHORTEST_RULES, deal, show_hands
from tests.support.browser import code_of
from tests.support.certificates import make_certificate
from tests.support.server import ROOT, eventually, free_port

pytestmark = pytest.mark.slow

DOMAIN = "cards.example.com"
# Caddy renews a certificate in the last third of its life.
CERTIFICATE_SECONDS = 20


def test_with_no_setting_one_container_serves_and_trusts_no_proxy():
    (paizhuo,) = services().values()
    assert (paizhuo["command"], set(paizhuo["environment"].values())) == (["serve"], {""})
    assert [(port.get("host_ip"), port["published"]) for port in paizhuo["ports"]] == [
        (None, "8000")
    ]


def test_with_a_domain_other_machines_get_in_only_through_caddy(monkeypatch):
    started = services(PAIZHUO_DOMAIN=DOMAIN)
    assert set(started) == {"paizhuo", "caddy"}
    assert [port["host_ip"] for port in started["paizhuo"]["ports"]] == ["127.0.0.1"]
    for name, value in started["paizhuo"]["environment"].items():
        monkeypatch.setenv(name, value)
    assert environment.public_url() == f"https://{DOMAIN}"
    assert any(ip_address("172.18.0.3") in each for each in environment.trusted_proxies())


def test_the_profile_adds_postgresql_redis_and_workers():
    started = services(COMPOSE_PROFILES="cluster")
    assert set(started) == {"paizhuo", "postgres", "redis"}
    assert started["paizhuo"]["command"] == ["serve", "--workers", "4"]
    database = dj_database_url.parse(started["paizhuo"]["environment"]["DATABASE_URL"])
    for name in "paizhuo", "postgres":
        mounts = {each["source"]: each["target"] for each in started[name]["volumes"]}
        assert mounts["postgres-socket"] == database["HOST"]


@pytest.fixture
def run(tmp_path):
    """Starts a program in the test's folder, with its output in a file that is named for it."""
    if not all(map(shutil.which, ("caddy", "pebble", "pebble-challtestsrv", "openssl"))):
        pytest.skip("This needs Caddy and pebble: apt install caddy pebble openssl.")
    with ExitStack() as stack:

        def start(*command, **variables):
            log = stack.enter_context((tmp_path / f"{command[0]}.log").open("wb"))
            env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), **variables}
            process = subprocess.Popen(command, cwd=tmp_path, env=env, stdout=log, stderr=log)
            stack.enter_context(process)
            stack.callback(process.kill)

        yield start


def start_pebble(run, folder, http_port, https_port):
    """Gives its directory's URL, and a context that trusts what it signs.

    It checks each challenge for real, with a name server that puts every domain on loopback.
    """
    tls = make_certificate(folder)
    acme, management, dns, unused = (f"127.0.0.1:{free_port()}" for _ in range(4))
    settings = {
        "listenAddress": acme,
        "managementListenAddress": management,
        "certificate": "fullchain.pem",
        "privateKey": "privkey.pem",
        "httpPort": http_port,
        "tlsPort": https_port,
        "certificateValidityPeriod": CERTIFICATE_SECONDS,
    }
    (folder / "pebble.json").write_text(json.dumps({"pebble": settings}))
    only_dns = "-http01=", "-https01=", "-tlsalpn01=", "-defaultIPv6="
    run("pebble-challtestsrv", "-dns01", dns, "-management", unused, *only_dns)
    steady = {"PEBBLE_VA_NOSLEEP": "1", "PEBBLE_WFE_NONCEREJECT": "0"}
    run("pebble", "-config", "pebble.json", "-dnsserver", dns, **steady)

    def root():
        with suppress(httpx.TransportError):
            return httpx.get(f"https://{management}/roots/0", verify=tls, trust_env=False).text

    return f"https://{acme}/dir", ssl.create_default_context(cadata=eventually(root))


def write_caddyfile(folder, upstream_port, options):
    """The repository's own, with more global options and the server's address changed."""
    text = (ROOT / "Caddyfile").read_text()
    assert "paizhuo:8000" in text
    text = text.replace("paizhuo:8000", f"127.0.0.1:{upstream_port}")
    (folder / "Caddyfile").write_text(text.replace("\n{\n", "\n{\n" + "\n".join(options) + "\n", 1))


def test_a_round_is_played_through_caddy_which_gets_and_renews_a_certificate(
    run, start_server, phones_at, tmp_path
):
    http_port, https_port = free_port(), free_port()
    directory, trust = start_pebble(run, tmp_path, http_port, https_port)
    settings = services(PAIZHUO_DOMAIN=DOMAIN, PAIZHUO_TRUSTED_PROXIES="127.0.0.1")["paizhuo"]
    server = start_server(env={**settings["environment"], "PAIZHUO_IN_CONTAINER": "on"})
    options = [
        *("admin off", "default_bind 127.0.0.1", "renew_interval 1s"),
        *(f"http_port {http_port}", f"https_port {https_port}"),
        *(f"acme_ca {directory}", "acme_ca_root fullchain.pem"),
    ]
    write_caddyfile(tmp_path, server.port, options)
    run("caddy", "run", PAIZHUO_DOMAIN=DOMAIN)

    def verified_serial():
        with (
            suppress(OSError),
            socket.create_connection(("127.0.0.1", https_port), 10) as line,
            trust.wrap_socket(line, server_hostname=DOMAIN) as secured,
        ):
            return secured.getpeercert()["serialNumber"]

    first = eventually(verified_serial)
    # Chromium cannot be given an authority for one run. The line above has checked the chain.
    phones = phones_at(f"https://{DOMAIN}", {DOMAIN: https_port})
    ann = phones.open_room("Ann", "niu", SHORTEST_RULES, ignore_https_errors=True)
    expect(ann.locator(".invitation-url")).to_have_text(ann.url)
    bo = phones.new(ignore_https_errors=True)
    frames = []
    bo.on(
        "websocket",
        lambda websocket: websocket.on("framereceived", lambda frame: frames.append(frame)),
    )
    phones.join(code_of(ann), "Bo", bo)
    deal(ann, bo)
    show_hands(ann, bo)
    assert frames
    assert {cookie["secure"] for cookie in bo.context.cookies()} == {True}
    assert bo.reload().headers["strict-transport-security"] == "max-age=31536000"
    direct = httpx.get(f"{server.url}/join/?code=a%20b", trust_env=False)
    assert direct.headers["location"] == f"https://{DOMAIN}/join/?code=a%20b"
    assert not direct.cookies
    eventually(lambda: verified_serial() not in (None, first))

    server.stop()
    assert bo.evaluate("fetch('/r/K7M4QX/transfer/the-token/').then((r) => r.status)") == 502
    assert "the-token" not in (tmp_path / "caddy.log").read_text()
