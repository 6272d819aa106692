"""What people see of a round, built up field by field from what they may know."""

from msgspec import UNSET, Struct, UnsetType

from game.cards import Cards
from game.interface import Private, PublicPlayer
from game.niu import scoring
from game.niu.hands import Hand
from game.niu.rankings import HAND_SIZE
from game.niu.turns import Round


class SplitView(Struct, frozen=True):
    three: Cards
    two: Cards
    swapped: Cards | UnsetType  # under `three_six`: each 3 that counts as 6, and 6 as 3


class WorthView(Struct, frozen=True):
    """All null until the viewer may see all five cards; under `find`, until they are shown."""

    kind: str | None
    pays: int | None
    split: SplitView | None  # only for the kinds that need a niu
    jokers: list[str | None] | None  # lined up with the cards; null in a hand without a joker


class TiebreakView(Struct, frozen=True):
    """Two hands of one kind, of which one pays the other."""

    winner: int
    loser: int
    cards: tuple[str, str] | None  # the winner's and the loser's; null if the banker won a tie


class NiuRound(Struct, frozen=True):
    banker: int | None
    ranking: list[int] | None
    contenders: tuple[int, ...]  # empty unless the bank was drawn
    tiebreaks: list[TiebreakView]  # empty until the round has ended


class NiuPlayer(PublicPlayer, frozen=True):
    grab: int | None
    bet: int | None
    shown: bool
    place: int | None
    missed: WorthView | None  # under `find`: the better hand that these shown cards could make
    # The rest are the fields of `WorthView`.
    kind: str | None
    pays: int | None
    split: SplitView | None
    jokers: list[str | None] | None


class NiuYou(Private, frozen=True):
    grab: int | None
    bet: int | None
    # The rest are the fields of `WorthView`.
    kind: str | None
    pays: int | None
    split: SplitView | None
    jokers: list[str | None] | None


_UNSEEN = WorthView(kind=None, pays=None, split=None, jokers=None)


def public_round(state: Round, ended: bool) -> NiuRound:
    return NiuRound(
        banker=state.banker,
        ranking=sorted(state.places, key=state.places.__getitem__) if ended else None,
        contenders=state.contenders,
        tiebreaks=_tiebreaks(state) if ended and state.phase == "done" else [],
    )


def public_player(state: Round, seat: int, ended: bool) -> NiuPlayer:
    shown = ended or _has_shown(state, seat)
    missed = shown and state.hands[seat].grade < state.best[seat].grade
    worth = _worth(state.hands[seat]) if shown else _UNSEEN
    return NiuPlayer(
        count=HAND_SIZE,
        cards=state.hands[seat].cards if shown else None,
        grab=None if state.phase == "grabbing" else state.grabs.get(seat),
        bet=state.bets.get(seat) if _bets_are_in(state) else None,
        shown=shown,
        place=state.places[seat] if ended else None,
        missed=_worth(state.best[seat]) if missed else None,
        kind=worth.kind,
        pays=worth.pays,
        split=worth.split,
        jokers=worth.jokers,
    )


def private(state: Round, seat: int, ended: bool) -> NiuYou:
    hand = state.hands[seat]
    sees_all = ended or _bets_are_in(state)
    is_told = ended or _has_shown(state, seat) if state.rules["find"] else sees_all
    worth = _worth(hand) if is_told else _UNSEEN
    return NiuYou(
        hand=hand.cards if sees_all else hand.cards[: state.mode.seen_before_bets],
        grab=state.grabs.get(seat),
        bet=state.bets.get(seat),
        kind=worth.kind,
        pays=worth.pays,
        split=worth.split,
        jokers=worth.jokers,
    )


def _tiebreaks(state: Round) -> list[TiebreakView]:
    hands = state.hands
    return [
        TiebreakView(won, lost, scoring.deciding_cards(hands[won], hands[lost]))
        for won, lost, _ in scoring.payments(state)
        if hands[won].kind == hands[lost].kind
    ]


def _bets_are_in(state: Round) -> bool:
    return state.phase in ("showing", "done")


def _has_shown(state: Round, seat: int) -> bool:
    return _bets_are_in(state) and seat not in state.waiting_for


def _worth(hand: Hand) -> WorthView:
    return WorthView(
        kind=hand.kind,
        pays=hand.pays,
        split=_split(hand) if hand.two else None,
        jokers=[hand.jokers.get(at) for at in range(HAND_SIZE)] if hand.jokers else None,
    )


def _split(hand: Hand) -> SplitView:
    cards = hand.cards
    first, second = hand.two
    return SplitView(
        three=cards[:first] + cards[first + 1 : second] + cards[second + 1 :],
        two=(cards[first], cards[second]),
        swapped=tuple(cards[at] for at in hand.swapped) if hand.swapped else UNSET,
    )
