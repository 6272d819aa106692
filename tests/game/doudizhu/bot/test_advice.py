"""Every reason is held against the real table, hidden cards included."""

from collections import Counter
from functools import cache

import pytest

from game.doudizhu import bot
from game.doudizhu.bot import bidding, reasons
from game.doudizhu.bot.position import without
from game.doudizhu.faces import CHAIN_FACES, RANKS, faces_of, sort_faces
from game.doudizhu.listing import legal_plays
from game.moves import Move
from game.replay import play_move, sight_from
from tests.support.bot_positions import late_in_a_round, sight_of
from tests.support.rounds import Round, take

pytestmark = pytest.mark.slow  # It plays hundreds of random rounds.

# The rules, and how many rounds are played under them.
TABLES = [
    ({}, 16),
    ({"landlord": "rob", "doubling": True, "wild": True}, 3),
    ({"players": 2, "landlord": "rob"}, 4),
    ({"players": 4}, 2),
]


class Advised:
    """One decision, the advice for it, and the table after that move."""

    def __init__(self, round_):
        self.game, self.rules, self.seats = round_.game, round_.rules, round_.seats
        self.state = state = round_.state
        self.seat = seat = round_.waiting_for[0]
        self.advice = round_.game.advise(sight_of(round_))
        self.after, _ = play_move(self.game, state, self.advice.move)
        self.hand = faces_of(state.hands[seat])
        self.last = state.to_beat and state.to_beat.play
        self.play = self.after.to_beat.play if self.advice.move.cards else None
        self.legal = self.plays(seat, self.last)
        self.ordinary = [play for play in self.legal if not play.power]
        self.opponents = [
            s for s in self.seats if (s == state.landlord) != (seat == state.landlord)
        ]
        self.partners = [s for s in self.seats if s != seat and s not in self.opponents]
        self.follows_partner = bool(self.last) and state.to_beat.seat in self.partners

    def plays(self, seat, to_beat, state=None):
        state = state or self.state
        return legal_plays(state.variant.ranking, faces_of(state.hands[seat]), to_beat, state.wild)

    def to_go(self, seat, state=None):
        state = state or self.state
        return len(state.hands[seat]) - (0 if seat == state.landlord else state.handicap)

    def stands(self):
        return not any(self.plays(seat, self.play) for seat in self.opponents)

    def raises_points(self):
        return self.play.power and self.state.variant.bomb_factor(self.play) > 1

    def goes_out_unopposed(self):
        """With the partners passing, and the seat following the advice to the end."""
        state = self.after
        while state.waiting_for:
            seat = state.waiting_for[0]
            if seat in self.opponents and self.plays(seat, state.to_beat.play, state):
                return False
            sight = sight_from(self.game, self.rules, state, self.seats, seat)
            move = bot.choose(sight, 0) if seat == self.seat else Move(seat, "pass")
            state, _ = play_move(self.game, state, move)
        return state.winner == self.seat

    def one_play_left(self):
        needed = self.to_go(self.seat, self.after)
        return any(len(play.held) >= needed for play in self.plays(self.seat, None, self.after))

    def is_high(self, play):
        return any(face in "A2BR" for face in play.held)

    def breaks_up(self, play):
        """It takes a card from a pair or more, from a chain, or from a trio's kickers."""
        in_chain = any(
            set(run) <= set(self.hand) and set(run) & set(play.held)
            for size in (2, 3, 5)
            for run in (CHAIN_FACES[low : low + size] for low in range(13 - size))
            if size == 5 or all(self.hand.count(face) >= 5 - size for face in run)
        )
        splits = any(self.hand.count(face) > play.held.count(face) for face in play.held)
        return splits or in_chain or max(Counter(self.hand).values()) >= 3

    def stated(self, name):
        return self.advice.why.values[name]

    def lower(self):
        return [play for play in self.legal if self.play.beats(play)]

    def unseen(self):
        return Counter(faces_of(self.state.variant.deck)) - Counter(
            self.hand + self.state.played[::2]
        )

    def unseen_above(self):
        (_, width), *_ = counts = Counter(self.play.faces).most_common()
        top = max(RANKS[face] for face, count in counts if count == width)
        return [face for face in self.unseen().elements() if RANKS[face] > top]

    def goes_in(self, hand, plays):
        """Whether that many plays can empty a hand."""
        if not (hand and plays):
            return not hand
        legal = legal_plays(self.state.variant.ranking, hand)
        lowest = [play for play in legal if hand[0] in play.held]
        return any(self.goes_in(without(hand, play.held), plays - 1) for play in lowest)

    def someone_has_one_card(self, seats):
        return any(len(self.state.hands[seat]) == 1 for seat in seats)


PASSES = {
    reasons.CANNOT_BEAT: lambda t: not t.legal,
    reasons.PARTNERS: lambda t: t.follows_partner,
    reasons.SAVE_BOMB: lambda t: t.legal and not t.ordinary,
    reasons.SAVE_HIGH: lambda t: t.ordinary and all(map(t.is_high, t.ordinary)),
    reasons.SAVE_SHAPES: lambda t: t.ordinary and all(map(t.breaks_up, t.ordinary)),
    reasons.SAVE_EITHER: lambda t: (
        t.ordinary and all(t.is_high(play) or t.breaks_up(play) for play in t.ordinary)
    ),
    reasons.SAVE_WILD: lambda t: (
        t.ordinary and all(set(play.held) & set(t.state.wild) for play in t.ordinary)
    ),
    reasons.PARTNER_TO_COME: lambda t: t.legal and t.state.seat_after(t.seat) in t.partners,
    reasons.WAIT: lambda t: t.legal and t.stated("count") == t.to_go(t.state.to_beat.seat),
    bidding.LEAVE: lambda t: t.state.phase == "bidding",
    bidding.DO_NOT_DOUBLE: lambda t: t.state.phase == "doubling",
}
MOVES = {
    reasons.GOES_OUT: lambda t: t.after.winner == t.seat,
    reasons.SURE_BOMB: lambda t: t.raises_points() and t.goes_out_unopposed(),
    reasons.SURE_WIN: Advised.goes_out_unopposed,
    reasons.SHIELD: lambda t: t.follows_partner and t.to_go(t.state.landlord) == len(t.last.held),
    reasons.FREE_BOMB: lambda t: t.raises_points() and t.stands(),
    reasons.ONE_PLAY_LEFT: Advised.one_play_left,
    reasons.FEED: lambda t: t.someone_has_one_card(t.partners) and t.play.kind == "single",
    reasons.NO_SINGLE: lambda t: t.someone_has_one_card(t.opponents) and len(t.play.held) > 1,
    reasons.BLOCK: lambda t: (
        t.someone_has_one_card(t.opponents) and t.play.held == max(t.hand, key=RANKS.get)
    ),
    reasons.UNBEATABLE: Advised.stands,
    reasons.STOP: lambda t: not t.follows_partner and t.to_go(t.state.to_beat.seat) <= 3,
    reasons.CHEAPEST: lambda t: (
        t.last and (t.play.power, t.play.rank) == min((play.power, play.rank) for play in t.legal)
    ),
    reasons.MANY: lambda t: t.advice.why.values["count"] == len(t.advice.move.cards) > 3,
    reasons.LOWEST: lambda t: not t.last and min(t.hand, key=RANKS.get) in t.play.held,
    reasons.TIDY: lambda t: all(
        t.hand.count(face) == t.play.held.count(face) for face in t.play.held
    ),
    reasons.CHEAPEST_TIDY: lambda t: t.lower() and all(map(t.breaks_up, t.lower())),
    reasons.GUARD: lambda t: t.lower() and t.state.seat_after(t.seat) in t.opponents,
    reasons.BOMB: lambda t: t.play.power,
    reasons.KEEPS_HIGHER: lambda t: any(
        play.kind == t.play.kind for play in t.plays(t.seat, t.play, t.after)
    ),
    reasons.PLAYS_LEFT: lambda t: t.goes_in(faces_of(t.after.hands[t.seat]), t.stated("count")),
    reasons.FEW_HIGHER: lambda t: (
        (t.stated("count"), t.stated("unseen")) == (len(t.unseen_above()), t.unseen().total())
    ),
    bidding.TAKE: lambda t: t.state.phase == "bidding",
    bidding.DOUBLE: lambda t: t.state.phase == "doubling",
}


@cache
def decisions():
    """Of rounds in which the levels take turns, so that the positions are of all kinds."""
    found = []
    for rules, rounds in TABLES:
        for seed in range(rounds):
            round_ = Round("doudizhu", seed, carried={"dead_deals": 2}, **rules)
            while round_.waiting_for:
                found.append(turn := Advised(round_))
                if (turn.seat + seed) % 2:
                    round_.state = turn.after
                else:
                    move = bot.choose(sight_of(round_), seed, "easy")
                    round_.state, _ = play_move(round_.game, round_.state, move)
    return found


def test_every_reason_is_true_of_its_position():
    for turn in decisions():
        advice = turn.advice
        assert advice.passes == (not (advice.move.cards or advice.move.choice))
        is_true = (PASSES if advice.passes else MOVES)[advice.why.template]
        assert is_true(turn), (advice.why.message(), turn.hand, turn.last, turn.play)
    assert len({turn.advice.why.template for turn in decisions()}) >= 21


def test_a_partners_high_play_is_beaten_only_for_a_stated_cause():
    causes = (
        *(reasons.GOES_OUT, reasons.SURE_WIN, reasons.SURE_BOMB),
        *(reasons.SHIELD, reasons.FREE_BOMB, reasons.ONE_PLAY_LEFT),
    )
    high = [t for t in decisions() if t.follows_partner and t.legal and t.last.rank >= RANKS["K"]]
    assert len(high) > 15
    assert all(turn.advice.passes or turn.advice.why.template in causes for turn in high)


def advice_after(round_, seat, faces):
    round_.play(seat, faces)
    advice = round_.game.advise(sight_of(round_))
    return sort_faces(faces_of(advice.move.cards or ())), advice.why.message()


def test_advises_a_pass_on_a_partners_ace():
    round_ = late_in_a_round("34567799JQ", "445A", "3688TK2R", leader=1)
    assert advice_after(round_, 1, "A") == ("", "Pass: that is your partner's.")


def test_advises_beating_a_partners_king_when_the_landlord_might_go_out_on_it():
    round_ = late_in_a_round("A", "KAAA", "33792", leader=1)
    assert advice_after(round_, 1, "K") == ("2", reasons.SHIELD)


@pytest.mark.parametrize(("faces", "is_mistake"), [("3", True), ("Q", False), ("T", False)])
def test_only_a_move_that_throws_the_round_away_costs_much(faces, is_mistake):
    round_ = late_in_a_round("3TQ", "9", "8")
    made = Move(0, "play", cards=tuple(take(list(round_.you(0)["hand"]), faces)))
    verdict = round_.game.advise(sight_of(round_), made).verdict
    cost = verdict.best[0].points - verdict.made.points
    assert 2 < cost < 5 if is_mistake else cost < 0.3  # from winning 2 to losing 2
    assert (verdict.made.chance == 1) != is_mistake
