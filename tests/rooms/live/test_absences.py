"""The wait for `claim_host` goes on while a room is empty."""

import time

from rooms.live import absences as module
from rooms.live.absences import HostAbsences
from tests.support.client import seat_table
from tests.support.party import Party
from tests.support.server import Server


def test_a_member_who_comes_back_to_a_room_that_the_host_left_long_ago_claims_it_at_once(tmp_path):
    with Server(tmp_path, prelude="import game.party.ticks as t; t.HOST_AWAY_MS = 2500") as server:
        code, players = seat_table(server)
        for player in players:
            player.close()
        time.sleep(2.6)

        bo = players[1].guest.connect(code)
        assert bo.do("claim_host")["table"]["host"] == bo.member


def test_an_absence_counts_from_the_latest_of_the_start_the_opening_and_the_leaving(monkeypatch):
    party = Party()
    opened = party.room.stirred
    monkeypatch.setattr(module, "now_ms", lambda: opened + 1000)
    assert HostAbsences().away_since(party.room) == opened + 1000

    monkeypatch.setattr(module, "now_ms", lambda: opened - 1000)
    absences = HostAbsences()
    assert absences.away_since(party.room) == opened

    party.away["ann"] = opened + 5000
    absences.remember(party.room, party.presence)
    monkeypatch.setattr(module, "now_ms", lambda: opened + 64_000)
    absences.prune()
    assert absences.away_since(party.room) == opened + 5000
