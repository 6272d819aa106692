"""The rule `find`, under which players work out their own niu."""

import msgspec
import pytest

from game import party as rooms
from game.catalog import GAMES
from game.interface import LEVELS
from game.moves import Move
from game.refusal import Refusal
from tests.support.bot_positions import sight_of
from tests.support.party import Party
from tests.support.rounds import niu, refusal_of

NIU_9, NIU_3, NO_NIU, BOMB = "KS 4H 6D 2S 7H", "QS JH TD AS 2H", "AH AD 3C 4C 2C", "9S 9H 9D 9C 5C"


def show(round_, seat, spelled):
    return round_.move(seat, "show", cards=tuple(spelled.split()))


def test_a_wrong_pick_is_refused_and_may_be_tried_again():
    round_ = niu(NIU_9, NIU_3, find=True)
    wrong = {"KS 4H 2S": "no_niu", "4H 6D": "not_three", "QS 4H 6D": "not_your_cards"}
    for cards, reason in (wrong | {"KS KS KS": "not_your_cards"}).items():
        assert refusal_of(show, round_, 0, cards).details == {"reason": reason}
    assert show(round_, 0, "6D KS 4H").cards == ("6D", "KS", "4H")
    assert round_.player(0)["split"] == {"three": ("KS", "4H", "6D"), "two": ("2S", "7H")}
    assert (round_.you(0)["kind"], round_.player(0)["missed"]) == ("niu9", None)


@pytest.mark.parametrize("cards", [(), None])
def test_a_missed_niu_counts_as_none_and_is_pointed_out(cards):
    round_ = niu(NIU_9, NIU_3, find=True)
    assert round_.player(0)["missed"] is None
    round_.move(0, "show", cards=cards)
    assert round_.finish().points == {0: -1, 1: 1}
    assert (round_.player(0)["kind"], round_.player(0)["missed"]["kind"]) == ("none", "niu9")
    assert round_.outcome.feats[0].kind == "none"


def test_a_lesser_niu_counts_as_it_was_picked():
    round_ = niu("KS KH QD JS TH", NO_NIU, find=True, ngau=True)
    show(round_, 0, "KS KH QD")
    assert (round_.player(0)["kind"], round_.player(0)["missed"]["kind"]) == ("niuniu", "pair")


def test_a_special_kind_counts_without_being_found():
    round_ = niu(BOMB, NO_NIU, find=True)
    assert refusal_of(show, round_, 0, "9S 9H 9D").details == {"reason": "no_niu"}
    show(round_, 0, "")
    assert (round_.player(0)["kind"], round_.player(0)["missed"]) == ("bomb", None)


def test_the_clock_and_the_bots_show_the_best_hand():
    for level in (*LEVELS, "clock"):
        round_ = niu(NIU_9, NO_NIU, BOMB, find=True)
        for seat in round_.seats:
            timed_out = round_.game.timeout_move(round_.state, seat)
            chosen = level != "clock" and round_.game.choose(sight_of(round_, seat), 0, level)
            round_.state, _ = round_.game.apply(round_.state, chosen or timed_out)
        assert [round_.player(seat)["kind"] for seat in round_.seats] == ["niu9", "none", "bomb"]


def test_without_the_rule_picked_cards_are_ignored():
    round_ = niu(NIU_9, NIU_3)
    assert show(round_, 0, "KS 4H 2S") == Move(0, "show")
    assert round_.player(0)["kind"] == "niu9"


def test_hands_of_any_kind_get_the_same_view_actions_and_refusals_but_for_their_cards():
    def told(spelled):
        round_, cards = niu(spelled, NIU_3, find=True), spelled.split()
        picks = (cards[:2], [cards[0], *cards[3:]])  # too few, and three that are no niu
        refusals = [refusal_of(show, round_, 0, " ".join(pick)) for pick in picks]
        sight = msgspec.to_builtins(sight_of(round_, 0))
        assert sight["you"].pop("hand") == tuple(cards)
        return sight, [(str(refusal), refusal.code, refusal.details) for refusal in refusals]

    assert told(NIU_9) == told(NO_NIU) == told(BOMB)


def test_a_room_tells_neither_a_player_nor_their_watcher_the_kind_and_gives_no_hint():
    party = Party("niu", people=3, find=True)
    party.send("cai", "stand")
    party.send("cai", "watch_hand", member=party.member("ann").id)
    party.send("ann", "share_hand", member=party.member("cai").id, on=True)
    party.deal()

    def kinds_told(guest):
        sent = msgspec.json.encode([party.table, party.you(guest), rooms.room_view(party.room)])
        assert party.you("ann")["hand"][0].encode() in sent
        return [kind for kind in GAMES["niu"].kinds if f'"kind":"{kind}"'.encode() in sent]

    assert kinds_told("ann") == kinds_told("cai") == []
    assert "hint" not in party.actions("ann")
    with pytest.raises(Refusal, match="no hint"):
        party.send("ann", "hint")
    party.send("ann", "show", cards=[])
    assert kinds_told("ann") == kinds_told("cai") != []
