"""Which cards a body may carry: the competition rules, and how the loose ones differ."""

from collections.abc import Iterable
from itertools import combinations

from game.doudizhu.faces import JOKER_FACES
from game.doudizhu.plays import Body


class StrictKickers:
    """Under these, cards without wilds have at most one reading."""

    def allows(self, body: Body, kickers: str) -> bool:
        """Whether these faces may be the body's kickers, or the first of them."""
        if all(joker in kickers for joker in JOKER_FACES):
            return False
        return all(kickers.count(face) <= self._most(body, face) for face in kickers)

    def spare(self, body: Body, hand: str) -> str:
        """The cards of a sorted hand from which the body's kickers may come."""
        for face in body.run:
            hand = hand.replace(face, "")
        return hand

    def pairs_in(self, spare: str) -> list[str]:
        """The pairs that may be kickers together, each as far as it is there: "55", or "5"."""
        return [face * min(spare.count(face), 2) for face in dict.fromkeys(spare)]

    def singles_from(self, body: Body, spare: str, count: int) -> Iterable[str]:
        """Each choice of `count` spare cards."""
        if count > 2:  # only then can a face be repeated too often
            spare = "".join(
                face * min(spare.count(face), self._most(body, face))
                for face in dict.fromkeys(spare)
            )
        return self._allowed_choices(body, spare, count)

    def pairs_from(self, body: Body, spare: str) -> Iterable[str]:
        """Each choice of as many whole pairs as the body carries."""
        pairs = [pair for pair in self.pairs_in(spare) if len(pair) == 2]
        return self._allowed_choices(body, pairs, body.kickers)

    def _allowed_choices(self, body: Body, parts: Iterable[str], count: int) -> Iterable[str]:  # noqa: ARG002
        return [kickers for kickers in choices_of(parts, count) if JOKER_FACES not in kickers]

    def _most(self, body: Body, face: str) -> int:
        if face in body.run:
            return 0
        return 2 if face in body.neighbours or body.shape.kicker_width == 2 else 3


class LooseKickers(StrictKickers):
    """Any cards, except that a play all of one face carries nothing: 3333 is only a bomb."""

    def allows(self, body: Body, kickers: str) -> bool:
        return not kickers or len(set(body.run + kickers)) > 1

    def spare(self, body: Body, hand: str) -> str:
        for face in body.run:
            hand = hand.replace(face, "", body.shape.width)
        return hand

    def pairs_in(self, spare: str) -> list[str]:
        return [
            face * min(left, 2)
            for face in dict.fromkeys(spare)
            for left in range(spare.count(face), 0, -2)
        ]

    def singles_from(self, body: Body, spare: str, count: int) -> Iterable[str]:
        return self._allowed_choices(body, spare, count)

    def _allowed_choices(self, body: Body, parts: Iterable[str], count: int) -> Iterable[str]:
        return [kickers for kickers in choices_of(parts, count) if self.allows(body, kickers)]


def choices_of(parts: Iterable[str], count: int) -> Iterable[str]:
    """Each different way to join `count` of some sorted parts."""
    return dict.fromkeys(map("".join, combinations(parts, count)))


KICKERS = {"strict": StrictKickers(), "loose": LooseKickers()}
