import json

import pytest

from game.party import UnreadableRoom, dump_room, load_room
from tests.support.party import Party


def stored_mid_round():
    party = Party(landlord="random")
    party.deal()
    party.next_move()
    return json.loads(dump_room(party.room))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda stored: stored.update(format=2), "format is 2"),
        (lambda stored: stored.pop("room"), "damaged"),
        (lambda stored: stored["room"].update(members="none"), "damaged"),
        (lambda stored: stored["room"].update(game="poker"), "unknown"),
        (lambda stored: stored["room"]["round"]["moves"][0].update(type="pass"), "refuse"),
    ],
)
def test_a_snapshot_that_cannot_be_read_says_why(damage, cause):
    stored = stored_mid_round()
    damage(stored)
    with pytest.raises(UnreadableRoom, match=cause):
        load_room(json.dumps(stored).encode())


def test_a_rule_that_is_newer_than_a_snapshot_takes_its_default():
    stored = stored_mid_round()
    del stored["room"]["rules"]["cap"], stored["room"]["round"]["rules"]["cap"]
    assert load_room(json.dumps(stored).encode()).rules["cap"] == 0


def test_a_snapshot_does_not_grow_with_the_rounds_played():
    party = Party("niu")
    sizes = []
    for _ in range(200):
        party.play_round()
        sizes.append(len(dump_room(party.room)))
    assert max(sizes[100:]) < max(sizes[:10]) + 40  # scores and counts gain digits
