"""Every play that a hand can make."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from game.doudizhu.faces import JOKER_FACES
from game.doudizhu.plays import Body, Play, bomb
from game.doudizhu.ranking import SMALLEST_BOMB, Ranking


def legal_plays(
    ranking: Ranking, hand: str, to_beat: Play | None = None, wild: str | None = None
) -> list[Play]:
    """The plays of a hand, given as sorted faces, that lead or that beat `to_beat`.

    They come by kind, bombs last. `faces.pick_cards(cards, play.held)` gives a play's cards.
    A wild is never spent on a face of which the hand has a card to spare.
    """
    if wild and wild in hand:
        return list(_plays_with_wilds(ranking, hand, to_beat, wild))
    if to_beat is None:
        plays = _leads(ranking, hand)
    else:
        plays = []
        for body in _higher_bodies(ranking, to_beat):
            if body.bare.faces[: body.shape.width] in hand and _holds(hand, body):
                plays += _with_kickers(body, hand) if body.kickers else (body.bare,)
    return plays + _bombs(ranking, hand, to_beat)


def can_beat(ranking: Ranking, hand: str, to_beat: Play, wild: str | None = None) -> bool:
    if wild and wild in hand:
        return any(_plays_with_wilds(ranking, hand, to_beat, wild))
    return bool(legal_plays(ranking, hand, to_beat))


def _higher_bodies(ranking: Ranking, to_beat: Play) -> list[Body]:
    if to_beat.power:
        return []
    return ranking.bodies_above[to_beat.kind, len(to_beat.faces), to_beat.rank]


def _holds(hand: str, body: Body) -> bool:
    return len(body.run) == 1 or all(face * body.shape.width in hand for face in body.run)


def _leads(ranking: Ranking, hand: str) -> list[Play]:
    # The faces held at least once, twice, three and four times.
    held = {1: "".join(dict.fromkeys(hand))}
    for width in (2, 3, 4):
        held[width] = "".join([face for face in held[width - 1] if face * width in hand])

    plays: list[Play] = []
    for shape in ranking.shapes:
        faces, shortest = held[shape.width], shape.shortest
        if len(faces) < shortest:
            continue
        known = ranking.bodies[shape.kind]
        bodies = (
            [known[face] for face in faces] if shortest == 1 else _chains(known, faces, shortest)
        )
        if shape.kickers:
            for body in bodies:
                plays += _with_kickers(body, hand)
        else:
            plays += [body.bare for body in bodies]
    return plays


def _chains(known: dict[str, Body], faces: str, shortest: int) -> list[Body]:
    chains = []
    for start in range(len(faces) - shortest + 1):
        end = start + shortest
        while end <= len(faces) and (body := known.get(faces[start:end])):
            chains.append(body)
            end += 1
    return chains


def _with_kickers(body: Body, hand: str) -> list[Play]:
    for face in body.run:
        hand = hand.replace(face, "")
    choices: Iterable[str]
    if body.shape.kicker_width == 1:
        choices = _single_kickers(body, hand, body.kickers)
    else:
        pairs = [pair for face in dict.fromkeys(hand) if (pair := face * 2) in hand]
        choices = map("".join, combinations(pairs, body.kickers))
    kind, rank, bare = body.bare.kind, body.bare.rank, body.bare.faces
    return [
        Play(kind, rank, faces := bare + kickers, faces)
        for kickers in choices
        if JOKER_FACES not in kickers
    ]


def _single_kickers(body: Body, rest: str, count: int) -> Iterable[str]:
    if count == 1:
        return dict.fromkeys(rest)
    if count > 2:  # only then can a face be repeated too often
        rest = "".join(
            face * min(rest.count(face), body.most_single_kickers(face))
            for face in dict.fromkeys(rest)
        )
    return dict.fromkeys(map("".join, combinations(rest, count)))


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


def _plays_with_wilds(
    ranking: Ranking, hand: str, to_beat: Play | None, wild: str
) -> Iterator[Play]:
    naturals, wilds = hand.replace(wild, ""), hand.count(wild)
    bodies: Iterable[Body]
    if to_beat is None:
        bodies = (body for kind in ranking.bodies.values() for body in kind.values())
    else:
        bodies = _higher_bodies(ranking, to_beat)
    for body in bodies:
        if body.size <= len(hand):
            yield from _fill_body(ranking, body, naturals, wild, wilds)

    bombs = [
        bomb(face, (face * naturals.count(face)).ljust(SMALLEST_BOMB, wild), wild)
        for face in ranking.suited_faces
        if face in hand and naturals.count(face) + wilds >= SMALLEST_BOMB
    ]
    bombs.sort(key=lambda play: play.power)
    if hand.endswith(ranking.rocket.faces):
        bombs.append(ranking.rocket)
    yield from (play for play in bombs if to_beat is None or play.beats(to_beat))


def _fill_body(
    ranking: Ranking, body: Body, naturals: str, wild: str, wilds: int
) -> Iterator[Play]:
    core = "".join([face * min(naturals.count(face), body.shape.width) for face in body.run])
    if len(core) + wilds < len(body.bare.faces):
        return
    rest = "".join([face for face in naturals if face not in body.run])
    for kickers in _natural_kickers(body, rest, wilds - (len(body.bare.faces) - len(core))):
        used = core + kickers
        # Wilds with no other card are their own face, and carry nothing.
        if not used and body.bare.faces != wild * body.size:
            continue
        if play := ranking.fit(body, used, wild * (body.size - len(used))):
            yield play


def _natural_kickers(body: Body, rest: str, spare_wilds: int) -> Iterator[str]:
    """The natural cards of each choice of kickers that the spare wilds can complete."""
    cards = body.size - len(body.bare.faces)
    pairs = [face * min(rest.count(face), 2) for face in dict.fromkeys(rest)]
    for count in range(body.kickers, max(body.kickers - spare_wilds, 0) - 1, -1):
        if body.shape.kicker_width == 1:
            yield from _single_kickers(body, rest, count)
        else:
            choices = map("".join, combinations(pairs, count))
            yield from (kickers for kickers in choices if len(kickers) + spare_wilds >= cards)
