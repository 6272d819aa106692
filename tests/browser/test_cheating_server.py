"""A server that has been patched to cheat is caught by the phone that it cheats."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, code_of, send
from tests.support.client import Guest
from tests.support.panels import expect_mark, expect_toast, tap, wait_for_cut
from tests.support.server import Server

# The host's name picks the trick. Locking the room makes the server seal another secret.
CHEATS = """
from game import replay
from game.party.tables import rounds
from game.party.views import round as round_view, table as table_view
from game.party.draft import KEPT_NOTICES, Draft
from game.shuffle import commitment_to

honest_deal, honest_shuffle = rounds.deal, replay.shuffle
honest_announce = Draft.announce
false_seals = {}

def deal(draft, table):
    host = draft.room.members[0]
    if host.name == "another secret":
        table.next_secret = bytes(32)
    if host.name == "false seal":
        false_seals[b"x" * 32] = commitment_to(table.next_secret)
        table.next_secret = b"x" * 32
    if host.name == "changed cut":
        table.cuts = {**table.cuts, host.id: "0" * 32}
    if host.name == "dropped cut":
        table.cuts = {}
    replay.shuffle = {"swapped card": swap_a_card, "rigged draw": rig_the_draw}.get(
        host.name, honest_shuffle
    )
    honest_deal(draft, table)

def swap_a_card(deck, stream):
    deck, stream = honest_shuffle(deck, stream)
    return (deck[1], deck[0], *deck[2:]), stream

def rig_the_draw(deck, stream):
    deck, stream = honest_shuffle(deck, stream)
    fair = stream.below(3)[0]
    while stream.below(3)[0] == fair:
        stream = stream.below(3)[1]
    return deck, stream

def announce(draft, kind, **details):
    honest_announce(draft, kind, **details)
    if kind == "lock":
        draft.table(1).next_secret = bytes(32)
        draft.table(1).cuts = {}
        for _ in range(KEPT_NOTICES):
            honest_announce(draft, "noise")

rounds.deal = deal
Draft.announce = announce
for module in (round_view, table_view):
    module.commitment_to = lambda secret: false_seals.get(secret) or commitment_to(secret)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("cheat"), prelude=CHEATS) as cheating:
        yield cheating


def dealt_by(trick, phones, server):
    page = phones.open_room(trick, rules={"landlord": "random"})
    others = [Guest(server, name).join(code_of(page)) for name in ("Bo", "Cy")]
    wait_for_cut(page)
    # Somebody else's move to another browser excuses nothing.
    Guest(server).post(urlsplit(others[1].do("transfer")["url"]).path)
    expect_toast(page, "Cy moved to another browser")
    send(page, "deal")
    expect(page.locator("#hand [data-card]").first).to_be_attached()
    return page, others


def problems_shown(page):
    expect(page.get_by_role("alertdialog")).to_contain_text("This deal does not check out")
    items = page.locator(".check-warning [data-problem]")
    return items.evaluate_all("(items) => items.map((item) => item.dataset.problem)")


@pytest.mark.parametrize(
    ("trick", "problem"),
    [
        ("another secret", "commitment"),
        ("changed cut", "cut"),
        ("dropped cut", "cut"),
        ("swapped card", "cards"),
        ("rigged draw", "draw"),
    ],
)
def test_each_trick_gets_its_own_warning(phones, server, trick, problem):
    page, _ = dealt_by(trick, phones, server)
    send(page, "void")
    assert problems_shown(page) == [problem]


def test_the_same_server_passes_when_it_plays_fair_but_not_after_it_swaps_a_seal_in_silence(
    phones, server
):
    page, _ = dealt_by("no trick", phones, server)
    send(page, "void")
    expect_mark(page, "checked")

    wait_for_cut(page)
    send(page, "lock", on=True)
    wait_for_cut(page)
    send(page, "deal")
    send(page, "void")
    expect_mark(page, "resealed")
    expect(page.get_by_role("alertdialog")).to_have_count(0)


def test_a_warning_stays_until_it_is_read_and_its_banner_for_good(phones, server):
    page, _ = dealt_by("false seal", phones, server)
    send(page, "void")
    assert problems_shown(page) == ["secret"]
    assert accessibility_problems(page) == []

    page.keyboard.press("Escape")
    expect(page.get_by_role("alertdialog")).to_be_visible()
    page.reload()
    tap(page, "I understand")
    expect(page.get_by_role("alertdialog")).to_have_count(0)
    send(page, "deal")
    page.reload()
    expect_mark(page, "waiting")
    expect(page.locator(".check-banner")).to_be_visible()


def test_a_trick_is_found_in_the_record_by_a_phone_that_missed_the_end(phones, server):
    page, (bo, _) = dealt_by("swapped card", phones, server)
    send(page, "hand_over", member=bo.member)
    table = page.url
    page.goto("/")
    bo.do("void")
    bo.do("deal")
    page.goto(table)
    assert problems_shown(page) == ["cards"]
