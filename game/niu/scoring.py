"""Who pays whom, and which card decides between two hands of one kind."""

from collections.abc import Iterable, Iterator, Mapping

from game.cards import FACES, JOKERS
from game.interface import Feat, Outcome
from game.niu.hands import SUITS_RISING, Hand
from game.niu.rankings import HAND_SIZE, LEVELS, NIUNIU
from game.niu.turns import Round

Payment = tuple[int, int, int]  # the winner, the loser, and how many times the winning hand is paid

BANKER = "banker"
_STRENGTH_BASE = 53  # above any part of a hand's strength
# Records store a feat's rank, and compare it across rules. Its first two digits are a level and
# a face, and the levels are fixed from when Five Flowers, the bomb and Five Small were 11 to 13.
# So each kind above Niu Niu has the level here, and its face is raised by the number beside it.
_FEAT_DIGITS = {
    "pair": (NIUNIU, 1),
    "ace_picture": (NIUNIU, 14),
    "straight": (NIUNIU, 15),
    "five_flower": (11, 0),
    "flush": (11, 1),
    "full_house": (11, 2),
    "bomb": (12, 0),
    "five_small": (13, 0),
    "straight_flush": (14, 0),
}


def outcome(state: Round) -> Outcome | None:
    if state.phase != "done":
        return None
    points = settle(payments(state), {seat: hand.pays for seat, hand in state.hands.items()})
    carried = None if state.banker is None else state.mode.carry(state.banker, state.hands)
    return Outcome(
        points,
        carried={} if carried is None else {BANKER: carried},
        lead=state.banker,
        feats={seat: _feat(hand) for seat, hand in state.hands.items()},
        winners=tuple(seat for seat, place in state.places.items() if place == 1),
    )


def settle(paid: Iterable[Payment], pays: Mapping[int, int]) -> dict[int, int]:
    """The points, given what each seat's hand pays."""
    points = dict.fromkeys(pays, 0)
    for winner, loser, times in paid:
        points[winner] += times * pays[winner]
        points[loser] -= times * pays[winner]
    return points


def payments(state: Round) -> Iterator[Payment]:
    grab = 0 if state.banker is None else state.grabs.get(state.banker, 0)
    return payments_of(state.places, state.banker, grab, state.bets)


def payments_of(
    places: Mapping[int, int], banker: int | None, grab: int, bets: Mapping[int, int]
) -> Iterator[Payment]:
    if banker is None:
        for winner in (seat for seat in places if places[seat] == 1):
            yield from ((winner, loser, 1) for loser in places if places[loser] > 1)
        return
    for seat, bet in bets.items():
        if places[seat] < places[banker]:
            yield seat, banker, max(grab, 1) * bet
        else:
            yield banker, seat, max(grab, 1) * bet


def deciding_cards(winner: Hand, loser: Hand) -> tuple[str, str] | None:
    """Of two hands of one kind, the card that wins and the card that it beats.

    None if the hands are equal. It has to agree with `Hand.strength`.
    """
    if winner.strength == loser.strength:
        return None
    if winner.grade != loser.grade:
        return _graded_card(winner), _graded_card(loser)
    pairs = zip(_high_first(winner), _high_first(loser), strict=True)
    return next(pair for pair in pairs if _height(pair[0]) != _height(pair[1]))


def _height(card: str) -> tuple[int, int]:
    """A joker is never a high card."""
    return (-1, 0) if card in JOKERS else (FACES.index(card[0]), SUITS_RISING.index(card[1]))


def _high_first(hand: Hand) -> list[str]:
    return sorted(hand.cards, key=_height, reverse=True)


def _graded_card(hand: Hand) -> str:
    """The highest card of the bomb, the three or the pair. It is a joker only if they all are."""
    face = FACES[hand.grade.face]
    places = hand.two or range(HAND_SIZE)
    cards = [hand.cards[at] for at in places if hand.jokers.get(at, hand.cards[at][0]) == face]
    return max(cards, key=_height)


def _feat(hand: Hand) -> Feat:
    """The hand's strength as one number, small enough for JavaScript to compare exactly."""
    level, raised_by = _FEAT_DIGITS.get(hand.kind, (LEVELS[hand.kind], 0))
    parts = (level, hand.grade.face + raised_by, *hand.strength[2:])
    digits = [part + 1 for part in parts] + [0] * HAND_SIZE
    rank = 0
    for digit in digits[: 2 + HAND_SIZE]:
        rank = rank * _STRENGTH_BASE + digit
    return Feat(hand.kind, rank)
