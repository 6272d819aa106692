"""Every play that a hand can make."""

import re
from functools import cache
from itertools import pairwise

from game.doudizhu.faces import CHAIN_FACES, count_wilds
from game.doudizhu.plays import Body, Play, bomb
from game.doudizhu.ranking import Ranking
from game.doudizhu.wild_listing import plays_with_wilds

# Two or more faces in a row, as far as the row goes.
_RUNS = re.compile(f"(?:{'|'.join(f'{low}(?={high})' for low, high in pairwise(CHAIN_FACES))})+.")


def legal_plays(
    ranking: Ranking, hand: str, to_beat: Play | None = None, wild: str | None = None
) -> list[Play]:
    """The plays of a hand, given as sorted faces, that lead or that beat `to_beat`.

    They come by kind, bombs last. `faces.pick_cards(cards, play.held)` gives a play's cards.
    A wild is never spent on a face of which the hand has a card to spare.
    """
    if wild and count_wilds(hand, wild):
        return list(plays_with_wilds(ranking, hand, to_beat, wild))
    if to_beat is None:
        plays = _leads(ranking, hand)
    else:
        plays = []
        for body in ranking.bodies_beating(to_beat):
            if body.bare.faces[: body.shape.width] in hand and _holds(hand, body):
                plays += _with_kickers(ranking, body, hand) if body.kickers else (body.bare,)
    return plays + _bombs(ranking, hand, to_beat)


def can_beat(ranking: Ranking, hand: str, to_beat: Play, wild: str | None = None) -> bool:
    if wild and count_wilds(hand, wild):
        return any(plays_with_wilds(ranking, hand, to_beat, wild))
    for body in ranking.bodies_beating(to_beat):
        held = body.bare.faces[: body.shape.width] in hand and _holds(hand, body)
        if held and (not body.kickers or _with_kickers(ranking, body, hand)):
            return True
    return bool(_bombs(ranking, hand, to_beat))


def _holds(hand: str, body: Body) -> bool:
    return len(body.run) == 1 or all(face * body.shape.width in hand for face in body.run)


def _leads(ranking: Ranking, hand: str) -> list[Play]:
    # At each index, the faces of which the hand holds at least that many.
    held = ["", "".join(dict.fromkeys(hand))]
    for width in (2, 3, 4):
        held.append("".join([face for face in held[-1] if face * width in hand]))

    plays: list[Play] = []
    for shape in ranking.shapes:
        faces = held[shape.width]
        if len(faces) < shape.shortest:
            continue
        known = ranking.bodies[shape.kind]
        if shape.shortest > 1:
            for run in _RUNS.findall(faces):
                for body in _chains_within(ranking, shape.kind, run):
                    plays += _with_kickers(ranking, body, hand) if body.kickers else (body.bare,)
        elif not shape.kickers:
            plays += [known[face].bare for face in faces]
        elif shape.kickers == 1:
            kickers = held[shape.kicker_width]
            for face in faces:
                plays += map(known[face].by_kicker.__getitem__, kickers.replace(face, ""))
        else:
            for face in faces:
                plays += _with_kickers(ranking, known[face], hand)
    return plays


@cache
def _chains_within(ranking: Ranking, kind: str, run: str) -> list[Body]:
    return [body for body in ranking.bodies[kind].values() if body.run in run]


def _with_kickers(ranking: Ranking, body: Body, hand: str) -> list[Play]:
    rule = ranking.kickers
    spare = rule.spare(body, hand)
    if body.shape.kicker_width == 1:
        choices = rule.singles_from(body, spare, body.kickers)
    else:
        choices = rule.pairs_from(body, spare)
    kind, rank, bare = body.bare.kind, body.bare.rank, body.bare.faces
    return [Play(kind, rank, faces := bare + kickers, faces) for kickers in choices]


def _bombs(ranking: Ranking, hand: str, to_beat: Play | None) -> list[Play]:
    # In a sorted hand, a face held four times comes again three cards on.
    faces = [face for face, later in zip(hand, hand[3:], strict=False) if face == later]
    bombs = [ranking.rocket] if hand.endswith(ranking.rocket.faces) else []
    if faces:
        bombs[:0] = [
            bomb(face, face * size)
            for size in ranking.bomb_sizes
            for face in dict.fromkeys(faces)
            if face * size in hand
        ]
    return [play for play in bombs if play.beats(to_beat)] if bombs and to_beat else bombs
