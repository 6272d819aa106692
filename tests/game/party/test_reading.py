import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.moves import Move
from game.party import Command, read_command
from game.party.commands import BY_NAME
from game.party.commands.people import Sit
from game.refusal import Refusal
from tests.support.party import Party


@pytest.mark.parametrize(
    ("frame", "command_id", "cause"),
    [
        (b"\xff", None, "JSON object"),
        ("[]", None, "JSON object"),
        ('{"type": "stand", "id": "\\ud800"}', None, "JSON object"),
        ('{"type": "stand"}', None, "needs an id"),
        (json.dumps({"type": "stand", "id": "x" * 65}), None, "needs an id"),
        ('{"type": "stand", "id": "a", "x": [[[[[[[[[]]]]]]]]]}', "a", "nested"),
        ('{"type": "cheat", "id": "a"}', "a", '"cheat"'),
        ('{"type": "sit", "id": "a"}', "a", "name"),
        ('{"type": "pause", "id": "a", "on": 1}', "a", "on"),
        ('{"type": "bid", "id": "a", "step": "1", "choice": "1"}', "a", "choice"),
        ('{"type": "emote", "id": "a", "emote": "free chat"}', "a", "emote"),
        ('{"type": "cut", "id": "a", "commitment": "", "entropy": "00"}', "a", "entropy"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_frame_is_refused_with_its_cause(frame, command_id, cause):
    read_id, refusal = read_command(frame)
    assert (read_id, refusal.code) == (command_id, "bad_message")
    assert cause in str(refusal)


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("bid", {"choice": True}, "0, 1, 2, 3"),
        ("rob", {"choice": 1}, "true"),
        ("play", {"cards": ["1X"]}, '"1X"'),
        ("play", {}, "cards"),
    ],
)
def test_a_misshapen_move_is_a_bad_message_before_its_sender_or_step_counts(kind, fields, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        Party().send("zed", kind, step="old", **fields)
    assert refused.value.code == "bad_message"


def test_a_move_is_kept_without_the_fields_that_it_does_not_take():
    party = Party("niu")
    party.deal()
    party.send("bob", "show", choice=3, cards=["AS"])
    assert party.at.round.moves == (Move(1, "show"),)


def test_nesting_that_may_be_too_deep_for_the_parser_is_refused_too():
    _, refusal = read_command('{"type": "stand", "id": "a", "x": ' + "[" * 8000 + "]" * 8000 + "}")
    assert "nested" in str(refusal)


def test_a_bom_and_unknown_fields_change_nothing():
    frame = '\ufeff{"type": "sit", "id": "a", "name": " Bo ", "later": 1}'.encode()
    assert read_command(frame) == ("a", Sit("Bo"))


def test_the_seat_comes_from_the_sender_and_never_from_the_message():
    party = Party("niu")
    party.deal()
    party.send("bob", "show", seat=0, by="bot")
    assert party.table["round"]["waiting_for"] == [0, 2]
    assert party.at.round.moves[0].by is None


LEAVES = (
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=5)
    | st.sampled_from(["m1", "m2", "3S", "RJ", "niu", "heart", 0, 1, 3])
)
KEYS = st.sampled_from(
    [
        "name",
        "member",
        "on",
        "choice",
        "cards",
        "reading",
        "kind",
        "faces",
        "game",
        "rules",
        "settings",
        "score",
        "request",
        "emote",
        "commitment",
        "entropy",
        "version",
        "turn_seconds",
        "bot_seconds",
        "rotation",
        "players",
        "wild",
        "cap",
    ]
)
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=6
)


@settings(derandomize=True, database=None, deadline=None, max_examples=250)
@given(st.sampled_from([*BY_NAME, "bid", "play", "pass", "show"]), st.dictionaries(KEYS, VALUES))
def test_any_fields_get_a_change_or_a_refusal(kind, fields):
    party = Party(landlord="random", wild=True)
    party.deal()
    for guest in ("ann", party.awaited()[0], "zed"):
        try:
            change = party.attempt(guest, party.read(kind, **fields))
        except Refusal as refusal:
            assert str(refusal)  # noqa: PT017 - either outcome is right
        else:
            assert change.room.version >= party.room.version


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.binary() | st.text() | st.text('{}[]":,0123456789eE-.idtype\\u'))
def test_any_frame_reads_as_a_command_or_a_refusal(frame):
    assert isinstance(read_command(frame)[1], Command | Refusal)
