from msgspec.structs import replace

from game.records.format import Record, RecordedPlayer
from game.records.review import review
from game.replay import play_move
from game.shuffle import commitment_to
from tests.support.bot_positions import sight_of
from tests.support.rounds import Round


def record_of(game, seed, careless_seat, **rules):
    """That seat does what a clock would, and the others what the bot would."""
    round_, moves = Round(game, seed, seats=range(3), **rules), []
    while round_.waiting_for:
        seat = round_.waiting_for[0]
        if seat == careless_seat:
            move = round_.game.timeout_move(round_.state, seat)
        else:
            move = round_.game.choose(sight_of(round_), 0)
        round_.state, recorded = play_move(round_.game, round_.state, move)
        moves.append(recorded)
    secret = seed.to_bytes(32)
    return Record(
        format=1,
        room="ABCD",
        number=1,
        ended=0,
        game=game,
        rules=round_.rules,
        void=False,
        commitment=commitment_to(secret),
        secret=secret.hex(),
        cuts=(),
        carried={},
        players=tuple(RecordedPlayer(seat, f"m{seat}", "Lin", (), 0) for seat in range(3)),
        moves=tuple(moves),
    )


def test_a_review_has_the_seats_three_costliest_moves_first():
    record = record_of("doudizhu", 2, careless_seat=0, landlord="random")
    mistakes = review(record, 0)
    assert len(mistakes) == 3
    assert mistakes[0].cost >= mistakes[1].cost >= mistakes[2].cost > 0
    for mistake in mistakes:
        assert record.moves[mistake.index] == mistake.made != mistake.advice.move
        assert mistake.made.seat == mistake.advice.move.seat == 0


def test_a_seat_that_played_as_the_bot_does_made_no_mistake():
    assert review(record_of("doudizhu", 1, careless_seat=0, doubling=True), 1) == []


def test_the_clocks_moves_are_not_held_against_a_person():
    record = record_of("doudizhu", 1, careless_seat=0, landlord="random")
    moves = tuple(replace(move, by="clock") if move.seat == 0 else move for move in record.moves)
    assert review(replace(record, moves=moves), 0) == []


def test_in_niu_staking_little_on_good_cards_is_a_mistake():
    records = [record_of("niu", seed, careless_seat=0, banker="grab_seen") for seed in range(8)]
    mistakes = [mistake for record in records for mistake in review(record, 0)]
    assert {mistake.made.type for mistake in mistakes} == {"grab", "bet"}
    assert all(mistake.advice.move.choice > mistake.made.choice for mistake in mistakes)
