from types import SimpleNamespace

import pytest

from game.party.state import Member
from rooms.links import moving_proof
from rooms.pages import links
from rooms.tunnel import tunnel

CODE, ORIGIN = "K7M4QX", "https://new.trycloudflare.com"


@pytest.mark.parametrize(("presence", "moves"), [("here", 1), ("left", 0), ("removed", 0)])
def test_only_a_member_who_is_in_the_room_has_a_seat_to_move(monkeypatch, rf, presence, moves):
    member = Member(id="m1", guest="old", name="Bo", presence=presence)
    room, commands = SimpleNamespace(members=[member], member_for=lambda _: None), []

    async def submit(_code, command):
        commands.append(command)

    monkeypatch.setattr(tunnel, "origin", ORIGIN)
    monkeypatch.setattr(links, "stored_room", lambda _: room)
    monkeypatch.setattr(links.service, "submit", submit)
    request = rf.get("/")
    request.guest = "new"
    response = links.follow(request, CODE, moving_proof(CODE, "old", ORIGIN))
    assert (response["location"], len(commands)) == (f"/r/{CODE}/", moves)
