"""A game that is only listed in the catalog works in a room, in records and in the terminal."""

import json

import pytest
from msgspec import Struct
from msgspec.structs import replace

from cli.main import main
from game import party as rooms
from game.cards import DECK, NUMBERS
from game.catalog import GAMES
from game.interface import Advice, Game, Outcome, Private, PublicPlayer, Reason
from game.moves import Action, Move, MoveShape
from game.records.checking import verify_record
from game.refusal import Refusal
from game.shuffle import deal_hands
from tests.support.party import Party

BIDS = (10, 20)  # Doudizhu has a `bid` too, with other choices


class Round(Struct, frozen=True):
    hands: dict
    bids: dict = {}


class HighCardRound(Struct, frozen=True):
    shown: bool


class HighCard(Game):
    """Two players get a card each and bid in turn. The higher card wins both bids."""

    name = label = "high_card"
    basics = options = presets = ()
    kinds = {}
    moves = {"bid": MoveShape(choices=BIDS)}

    def player_counts(self, _rules):
        return range(2, 3)

    def deck(self, _rules):
        return DECK

    def start(self, _rules, seats, deck, _stream, _carried):
        return Round(deal_hands(deck, seats, 1))

    def dealt(self, state, seat):
        return state.hands[seat]

    def phase(self, _state):
        return "bidding"

    def turn(self, state):
        return len(state.bids)

    def waiting_for(self, state):
        return tuple(seat for seat in state.hands if seat not in state.bids)[:1]

    def actions(self, state, seat):
        return [Action("bid", BIDS)] if seat in self.waiting_for(state) else []

    def apply(self, state, move):
        if not self.actions(state, move.seat):
            raise Refusal("not_allowed", "It is not your turn.")
        return replace(state, bids=state.bids | {move.seat: move.choice}), move

    def timeout_move(self, _state, seat):
        return Move(seat, "bid", BIDS[0])

    def outcome(self, state):
        if self.waiting_for(state):
            return None
        loser, winner = sorted(state.hands, key=lambda seat: NUMBERS[state.hands[seat][0]])
        pot = sum(state.bids.values())
        return Outcome({winner: pot, loser: -pot})

    def public_round(self, _state, ended):
        return HighCardRound(shown=ended)

    def public_player(self, state, seat, ended):
        return PublicPlayer(count=1, cards=state.hands[seat] if ended else None)

    def private(self, state, seat, _ended):
        return Private(hand=state.hands[seat])

    def public_moves(self, state):
        return [Move(seat, "bid", bid) for seat, bid in state.bids.items()]

    def choose(self, sight, _seed, _level="strong"):
        return Move(sight.seat, "bid", BIDS[0])

    def advise(self, sight, _made=None):
        return Advice(self.choose(sight, 0), passes=False, why=Reason("Risk little."))

    def pictures(self, _rules):
        return []

    def score_real_round(self, _rules, pad):
        return dict.fromkeys(pad.players, 0)


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(GAMES, HighCard.name, HighCard())


def test_a_room_plays_it_stores_it_and_records_it():
    party = Party("high_card", people=2)
    party.deal()
    party.send("ann", "bid", choice=20)
    assert rooms.load_room(rooms.dump_room(party.room)) == party.room
    party.wait(45)
    assert sorted(member.score for member in party.room.members) == [-30, 30]
    assert verify_record(party.records[0]).points == party.at.round.points


@pytest.mark.parametrize(("game", "choice"), [("high_card", 3), ("doudizhu", 20)])
def test_a_move_has_the_shape_that_the_rooms_own_game_gives_it(game, choice):
    party = Party(game)
    party.deal()
    assert party.refusal(party.awaited()[0], "bid", choice=choice) == "bad_message"


def test_the_terminal_deals_it(capsys):
    assert main(["deal", "high_card", "--seed", "a", "--json"]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    assert main(["deal", "high_card", "--seed", "a", "--ascii"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"Seat {player['seat'] + 1}  {player['cards'][0]}" for player in players
    ]
    assert len(players) == 2
