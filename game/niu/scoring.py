"""Who pays whom, and which card decides between two hands of one kind."""

from collections.abc import Iterator

from game.cards import FACES, JOKERS
from game.interface import Feat, Outcome
from game.niu.hands import HAND_SIZE, SUITS_RISING, Hand
from game.niu.turns import Round

BANKER = "banker"
_STRENGTH_BASE = 53  # above any part of a hand's strength


def outcome(state: Round) -> Outcome | None:
    if state.phase != "done":
        return None
    points = dict.fromkeys(state.hands, 0)
    for winner, loser, times in payments(state):
        points[winner] += times * state.hands[winner].pays
        points[loser] -= times * state.hands[winner].pays
    carried = None if state.banker is None else state.mode.carry(state.banker, state.hands)
    return Outcome(
        points,
        carried={} if carried is None else {BANKER: carried},
        lead=state.banker,
        feats={seat: _feat(hand) for seat, hand in state.hands.items()},
    )


def payments(state: Round) -> Iterator[tuple[int, int, int]]:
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


def deciding_cards(winner: Hand, loser: Hand) -> tuple[str, str] | None:
    """Of two hands of one kind, the card that wins and the card that it beats.

    None if the hands are equal. It has to agree with `Hand.strength`.
    """
    if winner.strength == loser.strength:
        return None
    if winner.bomb_face != loser.bomb_face:
        return _bomb_card(winner), _bomb_card(loser)
    pairs = zip(_high_first(winner), _high_first(loser), strict=True)
    return next(pair for pair in pairs if _height(pair[0]) != _height(pair[1]))


def _height(card: str) -> tuple[int, int]:
    """A joker is never a high card."""
    return (-1, 0) if card in JOKERS else (FACES.index(card[0]), SUITS_RISING.index(card[1]))


def _high_first(hand: Hand) -> list[str]:
    return sorted(hand.cards, key=_height, reverse=True)


def _bomb_card(hand: Hand) -> str:
    """The highest of the four, which is a joker only if all four are."""
    face = FACES[hand.bomb_face]
    return next(card for card in _high_first(hand) if card in JOKERS or card[0] == face)


def _feat(hand: Hand) -> Feat:
    """The hand's strength as one number, small enough for JavaScript to compare exactly."""
    digits = [part + 1 for part in hand.strength] + [0] * HAND_SIZE
    rank = 0
    for digit in digits[: 2 + HAND_SIZE]:
        rank = rank * _STRENGTH_BASE + digit
    return Feat(hand.kind, rank)
