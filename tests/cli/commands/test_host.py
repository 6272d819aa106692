from tests.support.client import Guest, play_out, seat_table
from tests.support.operator import complaint, paizhuo


def test_the_link_makes_a_stranger_the_opener_when_the_round_ends(server):
    code, sockets = seat_table(server, "niu")
    opener = sockets[0].member
    sockets[0].do("deal")
    link = paizhuo("host", code[:3].lower(), code[3:], "--data", server.data).stdout.split()[0]
    assert link.startswith(f"{server.url}/r/{code}/")
    new_phone = Guest(server)
    assert "Take the room back" in new_phone.http.get(link).text

    assert new_phone.post(link).headers["location"] == f"/r/{code}/"
    socket = new_phone.connect(code)
    assert socket.you["hand"] == []
    assert Guest(server).post(link).status_code == 410

    play_out(sockets)
    assert socket.catch_up().member == socket.table["host"] == opener
    assert sockets[0].member is None


def test_an_unknown_room_gets_one_line(server):
    assert "There is no room ZZZ222" in complaint("host", "zzz222", "--data", server.data)


def test_a_mistyped_folder_is_not_taken_for_an_empty_one(tmp_path):
    assert "There is no database" in complaint("host", "ZZZ222", "--data", tmp_path / "typo")
    assert not (tmp_path / "typo").exists()
