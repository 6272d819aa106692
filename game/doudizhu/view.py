"""What people see of a round, built up field by field from what they may know."""

from functools import cache
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from game.cards import Cards
from game.doudizhu import scoring
from game.doudizhu.bidding import was_asked_to_call
from game.doudizhu.faces import faces_of
from game.doudizhu.listing import can_beat
from game.doudizhu.state import Laid, Round
from game.doudizhu.variants import Variant
from game.interface import Private, PublicPlayer


class TurnView(Struct, frozen=True):
    cards: Cards  # the body first; none for a pass
    kind: str | None
    faces: str | UnsetType  # lined up with `cards`, when a wild stands for another face


class LastView(TurnView, frozen=True):
    seat: int


class DeckView(Struct, frozen=True):
    faces: str
    decks: int
    bottom: int  # how many bottom cards


class DoudizhuRound(Struct, frozen=True):
    landlord: int | None
    forced: bool  # nobody would be landlord in three deals, so the drawn seat has to
    bottom: Cards | None
    wild: str | None
    second_wild: str | None  # known from the deal on
    wilds: str  # both of these, as far as they are known
    last: LastView | None  # the play to beat, or the one that ended the round
    stake: int | None
    multiplier: int
    factors: dict[str, int]  # rob, open_hand, bomb, rocket, spring, reverse_spring
    capped: bool
    played: str  # two characters a card
    handicap: int
    winner: Literal["landlord", "peasants"] | None
    conceded: bool  # the round ended because a side gave up
    calling: bool  # a yes would be a call, not a rob
    deck: DeckView


class DoudizhuPlayer(PublicPlayer, frozen=True):
    bid: int | None
    rob: bool | None
    calling: bool  # `rob` answers whether to call, not whether to rob
    double: bool | int | None  # the choice made: 4 is a super double
    conceded: bool
    open: bool
    last: TurnView | None


class DoudizhuYou(Private, frozen=True):
    double: bool | int | None
    can_beat: bool


_PASS = TurnView(cards=(), kind=None, faces=UNSET)


def public_round(state: Round) -> DoudizhuRound:
    variant, settled = state.variant, state.landlord is not None
    factors, wilds = scoring.factors(state), state.wild or ""
    multiplier, capped = scoring.multiplier(state.rules, factors)
    robbing = state.phase == "bidding" and state.rules["landlord"] == "rob"
    return DoudizhuRound(
        landlord=state.landlord,
        forced=_was_forced(state),
        bottom=state.bottom if settled else None,
        wild=wilds[0] if wilds and settled else None,
        second_wild=wilds[-1] if state.rules["second_wild"] else None,
        wilds=wilds,
        last=_last(state.to_beat) if state.to_beat else None,
        stake=state.auction.stake if settled else None,
        multiplier=multiplier,
        factors=factors,
        capped=capped,
        played=state.played,
        handicap=state.handicap,
        winner=_winning_side(state),
        conceded=any(map(state.has_conceded, state.conceded)),
        calling=robbing and not state.auction.yeses,
        deck=_deck(variant),
    )


def public_player(state: Round, seat: int, ended: bool) -> DoudizhuPlayer:
    is_open = state.open_hand and seat == state.landlord
    answer = state.answers.get(seat)
    return DoudizhuPlayer(
        count=len(state.hands[seat]),
        cards=state.hands[seat] if ended or is_open else None,
        bid=answer.choice if answer and answer.type == "bid" else None,
        rob=bool(answer.choice) if answer and answer.type == "rob" else None,
        calling=was_asked_to_call(state.moves, seat),
        double=None if state.phase == "doubling" else state.doubles.get(seat),
        conceded=seat in state.conceded,
        open=is_open,
        last=_turn(state.latest[seat]) if seat in state.latest else None,
    )


def private(state: Round, seat: int, ended: bool) -> DoudizhuYou:
    hand, last = state.hands[seat], state.to_beat
    stuck = (
        last is not None
        and seat in state.waiting_for
        and not ended
        and not can_beat(state.variant.ranking, faces_of(hand), last.play, state.wild)
    )
    return DoudizhuYou(hand=hand, double=state.doubles.get(seat), can_beat=not stuck)


@cache
def _deck(variant: Variant) -> DeckView:
    return DeckView(variant.faces, variant.decks, variant.bottom_size)


def _was_forced(state: Round) -> bool:
    answer = None if state.landlord is None else state.answers.get(state.landlord)
    return answer is not None and not answer.choice


def _turn(laid: Laid | None) -> TurnView:
    if laid is None:
        return _PASS
    return TurnView(laid.cards, laid.play.kind, _faces(laid))


def _last(laid: Laid) -> LastView:
    return LastView(laid.cards, laid.play.kind, _faces(laid), laid.seat)


def _faces(laid: Laid) -> str | UnsetType:
    return UNSET if laid.play.faces == laid.play.held else laid.play.faces


def _winning_side(state: Round) -> Literal["landlord", "peasants"] | None:
    if state.winner is None:
        return None
    return "landlord" if state.winner == state.landlord else "peasants"
