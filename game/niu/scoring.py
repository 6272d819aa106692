"""Who pays whom."""

from collections.abc import Iterator

from game.interface import Feat, Outcome
from game.niu.hands import HAND_SIZE, Hand
from game.niu.turns import Round

BANKER = "banker"
_STRENGTH_BASE = 53  # above any part of a hand's strength


def outcome(state: Round) -> Outcome | None:
    if state.phase != "done":
        return None
    points = dict.fromkeys(state.hands, 0)
    for winner, loser, times in _payments(state):
        points[winner] += times * state.hands[winner].pays
        points[loser] -= times * state.hands[winner].pays
    carried = None if state.banker is None else state.mode.carry(state.banker, state.hands)
    return Outcome(
        points,
        carried={} if carried is None else {BANKER: carried},
        lead=state.banker,
        feats={seat: _feat(hand) for seat, hand in state.hands.items()},
    )


def _payments(state: Round) -> Iterator[tuple[int, int, int]]:
    """Each winner and loser, and how many times the winning hand is paid."""
    places, banker = state.places, state.banker
    if banker is None:
        for winner in (seat for seat in places if places[seat] == 1):
            yield from ((winner, loser, 1) for loser in places if places[loser] > 1)
        return
    grab = max(1, state.grabs.get(banker, 0))
    for seat, bet in state.bets.items():
        if places[seat] < places[banker]:
            yield seat, banker, grab * bet
        else:
            yield banker, seat, grab * bet


def _feat(hand: Hand) -> Feat:
    """The hand's strength as one number, small enough for JavaScript to compare exactly."""
    digits = [part + 1 for part in hand.strength] + [0] * HAND_SIZE
    rank = 0
    for digit in digits[: 2 + HAND_SIZE]:
        rank = rank * _STRENGTH_BASE + digit
    return Feat(hand.kind, rank)
