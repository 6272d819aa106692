import pytest
from msgspec.structs import replace

from game.moves import Move
from game.party import sight_of
from game.records.frames import Decision, frames_of
from tests.support.evenings import party_for, play_rounds, void_a_round
from tests.support.party import PRESETS, Party, as_json


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_a_replay_goes_from_the_open_deal_to_what_the_table_last_showed(game, preset):
    party = play_rounds(party_for(game, preset), 1)
    record = party.records[-1]
    frames = as_json(frames_of(record))
    assert [frame["move"] for frame in frames] == [None, *as_json(record.moves)]
    for player, opening in zip(record.players, frames[0]["round"]["players"], strict=True):
        assert set(player.dealt) <= set(opening["own"]["hand"])
    ending, live = frames[-1]["round"], party.table["round"]
    for replayed, shown in zip(ending.pop("players"), live["players"], strict=True):
        del replayed["own"]
        assert replayed.items() <= shown.items()
    assert ending.items() <= live.items()


def test_a_void_round_ends_where_it_was_stopped():
    party = Party()
    void_a_round(party, moves=1)
    assert [frame["phase"] for frame in frames_of(party.records[0])] == ["bidding", "done"]


def test_the_bot_is_given_just_what_the_seat_saw_at_the_time():
    party = Party(landlord="random")
    party.deal()
    sights = []
    while party.room.in_play:
        (guest,) = party.awaited()
        sights.append(sight_of(party.room, party.member(guest).id))
        party.move(guest)
    record = party.records[0]
    assert [Decision(record, index).sight() for index in range(len(sights))] == sights
    with pytest.raises(LookupError):
        Decision(record, len(sights))


def test_another_move_is_told_from_the_same_one():
    party = Party()
    party.deal()
    party.send(party.awaited()[0], "bid", choice=3)
    party.send("ann", "void")
    made, decision = party.records[0].moves[0], Decision(party.records[0], 0)
    assert decision.instead(replace(made, by="bot"))["same"] is True
    other = decision.instead(Move(made.seat, "bid", choice=0))
    assert (other["same"], other["round"]["landlord"]) == (False, None)


def test_there_is_no_advice_in_a_game_whose_bot_plays_for_nobody():
    record = play_rounds(Party("niu"), 1).records[0]
    assert not any(frame["advisable"] for frame in frames_of(record))
    assert not Decision(record, 0).is_advisable()
