import pytest

from game.records.frames import frames_of
from tests.support.evenings import party_for, play_rounds, void_a_round
from tests.support.party import PRESETS, Party, as_json


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_a_replay_goes_from_the_open_deal_to_what_the_table_last_showed(game, preset):
    party = play_rounds(party_for(game, preset), 1)
    record = party.records[-1]
    frames = as_json(frames_of(record))
    assert [frame["move"] for frame in frames] == [None, *as_json(record.moves)]
    for player, opening in zip(record.players, frames[0]["round"]["players"], strict=True):
        assert game == "niu" or set(player.dealt) <= set(opening["own"]["hand"])
    ending, live = frames[-1]["round"], party.table["round"]
    for replayed, shown in zip(ending.pop("players"), live["players"], strict=True):
        del replayed["own"]
        assert replayed.items() <= shown.items()
    assert ending.items() <= live.items()


def test_a_void_round_ends_where_it_was_stopped():
    party = Party()
    void_a_round(party, moves=1)
    assert [frame["phase"] for frame in frames_of(party.records[0])] == ["bidding", "done"]


def test_a_frame_has_only_the_cards_that_each_player_had_seen():
    record = play_rounds(Party("niu", banker="grab_seen"), 1).records[0]
    first, *_, last = (frame["round"]["players"][0]["own"].hand for frame in frames_of(record))
    assert (first, last) == (record.players[0].dealt[:4], record.players[0].dealt)
