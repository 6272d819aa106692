import io
import sys

import pytest
import segno

from cli.serving.banner import print_banner
from cli.serving.qr import BORDER_MODULES, print_qr
from cli.terminal.language import translator
from rooms import addresses
from rooms.addresses import Binding

URL = "http://192.168.1.5:8000/"
DARK_MODULES = [list(row) for row in segno.make_qr(URL).matrix_iter(border=BORDER_MODULES)]


def printed(monkeypatch, encoding, action):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", terminal)
    action()
    terminal.seek(0)
    return terminal.read()


def test_the_code_is_drawn_in_half_blocks(monkeypatch):
    lines = printed(monkeypatch, "utf-8", lambda: print_qr(URL)).splitlines()
    rows = [[int(block not in light) for block in line] for line in lines for light in ("█▀", "█▄")]
    assert rows[:-1] == DARK_MODULES


@pytest.mark.parametrize("encoding", ["ascii", "gbk", "cp1252"])
def test_a_terminal_without_blocks_gets_the_same_code_in_letters(monkeypatch, encoding):
    lines = printed(monkeypatch, encoding, lambda: print_qr(URL)).splitlines()
    assert [[int(letter == " ") for letter in line[::2]] for line in lines] == DARK_MODULES


def banner(monkeypatch, host, lan, lang="en"):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: lan)
    return printed(
        monkeypatch, "utf-8", lambda: print_banner(Binding(host, 8000), translator(lang))
    )


def test_the_best_address_leads_and_the_others_and_the_warnings_follow(monkeypatch):
    text = banner(monkeypatch, "0.0.0.0", ["192.168.1.5", "10.8.0.2"])
    assert text.splitlines()[0].endswith(URL)
    for expected in "█", "http://10.8.0.2:8000/", "firewall", "sleeps":
        assert expected in text


def test_a_chinese_host_is_warned_in_chinese(monkeypatch):
    assert "防火墙" in banner(monkeypatch, "0.0.0.0", ["192.168.1.5"], "zh")


@pytest.mark.parametrize(("host", "why"), [("0.0.0.0", "no network"), ("127.0.0.1", "--host")])
def test_with_no_address_for_phones_it_says_why_and_offers_none(monkeypatch, host, why):
    text = banner(monkeypatch, host, [])
    assert why in text
    assert "http://" not in text
