from ipaddress import ip_network
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import environment
from config.settings import _redis_prefix

FILE = Path("default.sqlite3")


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("https://cards.example.com", "https://cards.example.com"),
        (" HTTPS://Cards.Example.com:443/ \r", "https://cards.example.com"),
        ("http://cards.example.com:8080/", "http://cards.example.com:8080"),
        ("https://[2001:DB8::1]:8443", "https://[2001:db8::1]:8443"),
        ("https://牌桌.example", "https://xn--hyvn6t.example"),
        ("", None),
    ],
)
def test_public_url_is_the_origin_that_a_browser_sends(monkeypatch, typed, origin):
    monkeypatch.setenv("PAIZHUO_PUBLIC_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "typed",
    [
        "cards.example.com",
        "ftp://cards.example.com",
        "https://",
        "https://cards.example.com/paizhuo/",
        "https://cards.example.com:port",
        "https://me@cards.example.com",
        "https://cards.example.com; script-src *",
        "https://[::1",
    ],
)
def test_a_bad_public_url_is_named(monkeypatch, typed):
    monkeypatch.setenv("PAIZHUO_PUBLIC_URL", typed)
    with pytest.raises(ImproperlyConfigured, match="PAIZHUO_PUBLIC_URL"):
        environment.public_url()


def test_no_proxy_is_trusted_until_it_is_listed(monkeypatch):
    monkeypatch.setenv("PAIZHUO_PUBLIC_URL", "https://cards.example.com")
    assert environment.trusted_proxies() == []
    monkeypatch.setenv("PAIZHUO_TRUSTED_PROXIES", "10.1.2.3/8,192.0.2.7")
    assert environment.trusted_proxies() == [ip_network("10.0.0.0/8"), ip_network("192.0.2.7")]
    monkeypatch.setenv("PAIZHUO_TRUSTED_PROXIES", "None")
    assert environment.trusted_proxies() == []


@pytest.mark.parametrize(
    "url",
    [
        "me:hunter2@db/cards",
        "mysql://me:hunter2@db/cards",
        "postgres://me:hunter2@db:port/cards",
        "postgres://me:hunter2@db",
        "sqlite://:memory:",
    ],
)
def test_a_bad_database_url_is_named_without_its_password(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL") as caught:
        environment.database(FILE)
    assert "hunter2" not in str(caught.value)


def test_options_in_the_database_url_win(monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://db/cards?connect_timeout=9&sslmode=require")
    options = environment.database(FILE)["OPTIONS"]
    assert (options["connect_timeout"], options["sslmode"]) == (9, "require")


def test_a_missing_extra_says_what_to_install():
    with pytest.raises(ImproperlyConfigured, match=r"\[postgres\] extra"):
        environment.require_extra("postgres", "no_such_driver", needed_by="DATABASE_URL")


def test_two_deployments_on_one_redis_have_different_prefixes(settings):
    prefixes = []
    for settings.SECRET_KEY in "one", "another", "one":
        prefixes.append(_redis_prefix())
    assert prefixes[0] == prefixes[2] != prefixes[1]
