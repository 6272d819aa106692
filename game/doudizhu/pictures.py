"""The order of the cards and an example of each play, as far as a table's rules have them."""

from game.doudizhu.plays import Shape
from game.doudizhu.variants import Variant, variant_for
from game.options import RuleValues
from game.pictures import Example, Picture
from game.text import N_

# Every table has these faces, and they lie apart, so that a kicker is never taken for the body.
_BODY, _KICKERS = "789TJ", "KA"


def pictures(rules: RuleValues) -> list[Picture]:
    variant = variant_for(rules)
    ranking = variant.ranking
    plays = [Example(_cards(_faces(shape)), kind=shape.kind) for shape in ranking.shapes]
    bombs = [
        Example(_cards("7777"), kind="bomb"),
        Example(_cards(ranking.rocket.faces), kind="rocket"),
    ]
    return [
        Picture(N_("From low to high"), N_("Suits never matter."), (_order(variant),)),
        Picture(
            N_("What you can play"),
            N_("Beat the last play with a higher one of the same kind and length, or pass."),
            tuple(plays),
        ),
        Picture(
            N_("Bombs"),
            N_("A bomb beats any ordinary play, and the rocket beats every bomb."),
            tuple(bombs),
        ),
    ]


def _order(variant: Variant) -> Example:
    return Example(_cards(variant.faces))


def _faces(shape: Shape) -> str:
    body = "".join(face * shape.width for face in _BODY[: shape.shortest])
    kickers = _KICKERS[: shape.kickers * shape.shortest]
    return body + "".join(face * shape.kicker_width for face in kickers)


def _cards(faces: str) -> tuple[str, ...]:
    return tuple(face + ("J" if face in "BR" else "SHCD"[at % 4]) for at, face in enumerate(faces))
