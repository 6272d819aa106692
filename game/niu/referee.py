"""Judging hands that someone typed or tapped in, with or without their suits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, combinations_with_replacement, product

from game.cards import FACES
from game.niu.hands import SUITS_RISING, Hand, evaluate
from game.niu.rankings import HAND_SIZE
from game.options import RuleValues
from game.referee.interface import Finding, Referee, TypedCards, Verdict
from game.refusal import Refusal
from game.text import N_

_OTHER_FACE = {"3": "6", "6": "3"}


class NiuReferee(Referee):
    hand_size = HAND_SIZE

    def judge(self, rules: RuleValues, hands: Sequence[TypedCards], wild: str | None) -> Verdict:  # noqa: ARG002
        for cards in hands:
            if len(cards) != HAND_SIZE:
                raise Refusal(
                    "bad_message",
                    N_("A Niu hand is five cards, not %(count)s."),
                    {"count": len(cards)},
                )
        evaluated = [evaluate(cards, rules) for cards in hands]
        named = Counter(card for cards in hands for card in cards)
        wins = set()  # pairs of indexes, the better hand first
        undecided = {}  # for pairs of indexes, the highest face whose suits could decide
        for first, second in combinations(range(len(hands)), 2):
            order = _compare(evaluated[first], evaluated[second], named, int(rules["decks"]))
            if isinstance(order, str):
                undecided[first, second] = order
            elif order:
                wins.add((first, second) if order > 0 else (second, first))
        losses = Counter(loser for _, loser in wins)
        unplaced = {index for pair in undecided for index in pair}
        findings = tuple(
            _finding(
                hand,
                place=None if index in unplaced else 1 + losses[index],
                beats=tuple(sorted(loser for winner, loser in wins if winner == index)),
            )
            for index, hand in enumerate(evaluated)
        )
        winners = (at for at, found in enumerate(findings) if found.place == 1 and found.beats)
        suits_needed = {
            (index, face)
            for pair, face in undecided.items()
            if not any(losses[index] for index in pair)
            for index in pair
            if face in hands[index]
        }
        return Verdict(findings, tuple(winners), tuple(sorted(suits_needed)))


def _compare(first: Hand, second: Hand, named: Counter[str], decks: int) -> int | str:
    """1, 0 or -1, if that holds however the deck could supply the missing suits.

    Otherwise it returns the highest face whose suits could change the order.
    """
    if order := _sign(first.grade, second.grade):
        return order
    possible: set[int] = set()
    open_faces = []
    for face in reversed(FACES):
        spare = [decks - named[face + suit] for suit in SUITS_RISING]
        orders = set(_orders_on_face(_suits(first, face), _suits(second, face), spare))
        possible |= orders - {0}
        if len(orders) > 1:
            open_faces.append(face)
        if 0 not in orders:
            break
    else:
        possible.add(0)
    return open_faces[0] if len(possible) > 1 else possible.pop()


def _suits(hand: Hand, face: str) -> list[int | None]:
    cards = [card for card in hand.cards if card[0] == face]
    return [SUITS_RISING.index(card[1]) if card[1:] else None for card in cards]


def _orders_on_face(
    first: list[int | None], second: list[int | None], spare: list[int]
) -> Iterator[int]:
    """How two hands' cards of one face compare, for each way to fill in their suits."""

    def fillings(suits: list[int | None]) -> list[tuple[tuple[int, ...], list[int]]]:
        known = [suit for suit in suits if suit is not None]
        return [
            (filled, sorted([*known, *filled], reverse=True))
            for filled in combinations_with_replacement(range(len(spare)), suits.count(None))
            if all(filled.count(suit) <= spare[suit] for suit in filled)
        ]

    for (filled, ours), (other_filled, theirs) in product(fillings(first), fillings(second)):
        both = filled + other_filled
        if all(both.count(suit) <= spare[suit] for suit in filled):
            yield _sign(tuple(ours), tuple(theirs))


def _sign(first: tuple[int, ...], second: tuple[int, ...]) -> int:
    return (first > second) - (first < second)


def _finding(hand: Hand, place: int | None, beats: tuple[int, ...]) -> Finding:
    order = (*hand.three, *hand.two) or range(HAND_SIZE)
    borrowed = hand.jokers | {at: _OTHER_FACE[hand.cards[at][0]] for at in hand.swapped}
    return Finding(
        tuple(hand.cards[at] for at in order),
        hand.kind,
        stands_for=tuple(borrowed.get(at) for at in order),
        group=len(hand.three),
        pays=hand.pays,
        place=place,
        beats=beats,
    )
