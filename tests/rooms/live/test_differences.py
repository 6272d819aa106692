"""Changes in place of whole views."""

import json
from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec import UNSET, Struct

from rooms.live.differences import difference
from tests.support.changes import changed, next_view
from tests.support.client import Socket, play_out, seat_table
from tests.support.party_messages import messages_of, on_the_wire
from tests.support.random_party import RandomParty

pytestmark = pytest.mark.slow  # It plays hundreds of random rounds.

PLAIN = st.sampled_from(
    [None, True, False, 0, 1, "", "3S4S5S6S", "3S4S5S6S7S", "3S4S5S6H", "牌桌牌桌牌桌牌桌🐼"]
)


class Seat(Struct):
    seat: object
    seats: object  # one that is UNSET is left out


class Score(Struct, omit_defaults=True):
    seat: object = None


VALUES = st.recursive(
    PLAIN,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.lists(inner, max_size=2).map(tuple)
        | st.builds(Seat, inner, inner | st.just(UNSET))
        | st.builds(Score, inner)
        | st.dictionaries(st.sampled_from(["seat", "seats", "score"]), inner)
    ),
)


def exactly(value):
    """As text, since Python takes true for 1."""
    return json.dumps(value, sort_keys=True)


@given(VALUES, VALUES)
@example([{"choices": [0, 1, 2, 3]}], [{"choices": [False, True, 4]}])  # bids, then doubling
@example(Seat(0, [0, 1]), Seat(False, [False, True]))
@example(Seat(0, UNSET), Seat(0, 1))
@example(Score(1), Score())
@settings(max_examples=400, derandomize=True, deadline=None, database=None)
def test_a_change_turns_any_value_into_any_other(old, new):
    change = difference(old, new)
    old, new = on_the_wire(old), on_the_wire(new)
    assert exactly(old if change is UNSET else changed(old, on_the_wire(change))) == exactly(new)


@given(VALUES)
@settings(max_examples=100, derandomize=True, deadline=None, database=None)
def test_a_copy_has_no_change(value):
    assert difference(value, deepcopy(value)) is UNSET
    assert difference(on_the_wire(value), value) is UNSET


@pytest.mark.parametrize(
    "opening",
    [("doudizhu", "happy", 1, 1), ("niu", "grab_seen", 2, 1), ("doudizhu", None, 3, 3)],
    ids=str,
)
def test_the_changes_rebuild_exactly_the_views_of_a_random_party(opening):
    rebuilt, kinds = {}, Counter()
    for guest, message, whole in messages_of(RandomParty(*opening), steps=250):
        earlier = rebuilt.get(guest)
        rebuilt[guest] = next_view(earlier, message)
        assert exactly(rebuilt[guest]) == exactly(whole)
        if message["type"] == "change":
            assert earlier["table"]["number"] == whole["table"]["number"]
        kinds[message["type"]] += 1
    assert kinds["change"] > 10 * kinds["view"] > 0


def test_a_socket_that_asks_gets_small_changes_and_any_other_gets_views(server):
    _, players = seat_table(server)
    ann = players[0]
    url = f"{server.url.replace('http', 'ws')}/ws/r/{ann.table['code']}/?views=changes"
    asking = Socket(ann.guest, url, ann.guest.socket_headers()).until(lambda view: True)
    ann.do("deal")
    play_out(players)
    asking.answer(asking.send("rename", name="Anna"))

    view = None
    for message in asking.messages:
        if message["type"] in ("view", "change"):
            view = next_view(view, message)
    ann.catch_up()
    assert (view["table"], view["you"]) == (ann.table, ann.you)
    changes = [frame for frame in asking.frames if frame.startswith('{"type":"change"')]
    assert len(changes) > 20
    assert sum(map(len, changes)) / len(changes) < 300
    assert "change" not in {message["type"] for message in ann.messages}
