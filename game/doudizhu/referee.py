"""Judging plays that someone typed or tapped in."""

from collections.abc import Sequence

from game.doudizhu.plays import Play
from game.doudizhu.variants import variant_for
from game.moves import Reading
from game.options import RuleValues
from game.referee.interface import Finding, Referee, TypedCards, Verdict


class DoudizhuReferee(Referee):
    def wild_faces(self, rules: RuleValues) -> str:
        return variant_for(rules).ranking.suited_faces if rules["wild"] else ""

    def wild_count(self, rules: RuleValues) -> int:
        return bool(rules["wild"]) + bool(rules["second_wild"])

    def judge(self, rules: RuleValues, hands: Sequence[TypedCards], wild: str | None) -> Verdict:
        ranking = variant_for(rules).ranking
        readings = [ranking.readings("".join(card[0] for card in hand), wild) for hand in hands]
        findings = []
        for index, (hand, plays) in enumerate(zip(hands, readings, strict=True)):
            others = [other for other in range(len(hands)) if other != index]
            beaten = {
                play: tuple(
                    other for other in others if _beats_every_reading(play, readings[other])
                )
                for play in plays
            }
            # The reading that does best here comes first; among equals, the strongest.
            ordered = sorted(plays, key=lambda play: -len(beaten[play]))
            findings.append(_finding(hand, ordered, beaten[ordered[0]] if ordered else ()))
        winners = [
            index
            for index, finding in enumerate(findings)
            if finding.beats and not any(index in other.beats for other in findings)
        ]
        return Verdict(tuple(findings), tuple(winners))


def _beats_every_reading(play: Play, readings: Sequence[Play]) -> bool:
    """Whether a play beats other cards in every reading that it can be compared with."""
    met = [other for other in readings if play.meets(other)]
    return bool(met) and all(play.beats(other) for other in met)


def _finding(hand: TypedCards, plays: Sequence[Play], beats: tuple[int, ...]) -> Finding:
    if not plays:
        return Finding(hand, kind=None)
    play, left = plays[0], list(hand)
    cards = tuple(left.pop([card[0] for card in left].index(face)) for face in play.held)
    return Finding(
        cards,
        play.kind,
        stands_for=tuple(
            None if face == held else face for face, held in zip(play.faces, play.held, strict=True)
        ),
        readings=tuple(Reading(play.kind, play.faces) for play in plays),
        beats=beats,
    )
