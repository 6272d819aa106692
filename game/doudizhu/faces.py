"""Faces in Doudizhu's order. Suits do not count, so the rules work on strings such as "333B"."""

from collections.abc import Iterable

from game.cards import DECK, Card, Cards

# A card's face is its first character, also for "BJ" and "RJ".
ORDER = "3456789TJQKA2BR"
JOKER_FACES = "BR"
CHAIN_FACES = ORDER[: ORDER.index("2")]
RANKS = {face: rank for rank, face in enumerate(ORDER)}

_PLACES = {card: RANKS[card[0]] * 8 + "DCHSJ".index(card[1]) for card in DECK}


def sort_cards(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def sort_faces(faces: Iterable[str]) -> str:
    return "".join(sorted(faces, key=RANKS.__getitem__))


def faces_of(cards: Iterable[Card]) -> str:
    return "".join([card[0] for card in cards])


def pick_cards(hand: Iterable[Card], faces: str) -> Cards:
    """A card of `hand` for each of `faces`, in their order. The hand must hold them all."""
    left = list(hand)
    left_faces = [card[0] for card in left]
    picked = []
    for face in faces:
        index = left_faces.index(face)
        del left_faces[index]
        picked.append(left.pop(index))
    return tuple(picked)


def split_wilds(faces: str, wild: str | None) -> tuple[str, str]:
    """The natural cards and the wilds, each in the order given. `wild` has every wild face."""
    if not wild:
        return faces, ""
    naturals = "".join([face for face in faces if face not in wild])
    return naturals, "".join([face for face in faces if face in wild])


def count_wilds(faces: str, wild: str | None) -> int:
    return sum(map(faces.count, wild)) if wild else 0
