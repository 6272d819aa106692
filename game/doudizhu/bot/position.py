"""What one seat knows during the play, in faces, with the seats counted from the landlord."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from game.doudizhu.faces import count_wilds, faces_of, sort_faces
from game.doudizhu.listing import can_beat, legal_plays
from game.doudizhu.plays import Play
from game.doudizhu.ranking import SMALLEST_BOMB, Ranking
from game.doudizhu.variants import Variant, variant_for
from game.interface import Sight
from game.moves import Move

LANDLORD = 0

Choice: TypeAlias = Play | None  # None is a pass


class Worth(NamedTuple):
    """Of a choice, to the side that makes it."""

    chance: float  # of winning
    points: float  # expected, where a win with no more bombs is 1 and such a loss is -1

    def towards(self, other: "Worth", share: float) -> "Worth":
        return Worth(
            self.chance + share * (other.chance - self.chance),
            self.points + share * (other.points - self.points),
        )


class Turn(Struct, frozen=True):
    seat: int
    play: Choice
    to_beat: Play | None
    holder: int  # who played `to_beat`; on a lead, the seat itself


class Position(Struct, frozen=True):
    variant: Variant
    wild: str | None  # every wild face
    handicap: int
    seat: int
    hand: str
    counts: tuple[int, ...]
    unseen: str  # in the other hands, or not dealt
    known: str  # the part of `unseen` that the landlord is known to hold
    landlord_open: bool  # and `known` is all of that hand
    turns: tuple[Turn, ...]
    to_beat: Play | None
    holder: int
    at_cap: bool  # so that bombs multiply no more

    @property
    def ranking(self) -> Ranking:
        return self.variant.ranking

    @property
    def holds_wilds(self) -> bool:
        return count_wilds(self.hand, self.wild) > 0

    @property
    def partner_holds(self) -> bool:
        """Whether the play to beat is a partner's."""
        return self.to_beat is not None and allied(self.seat, self.holder)

    @property
    def unplaced(self) -> str:
        """The unseen cards that anyone may hold."""
        return without(self.unseen, self.known)

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def rivals(self) -> str:
        """The cards that the other side may hold."""
        return self.known if self.landlord_open else self.unseen

    @property
    def longest_rival(self) -> int:
        """The most cards that anyone on the other side holds."""
        return max(self.counts[1:]) if self.seat == LANDLORD else self.counts[LANDLORD]

    def may_keep(self, seat: int) -> int:
        """How many cards a seat may still hold when it wins."""
        return 0 if seat == LANDLORD else self.handicap

    def to_go(self, seat: int) -> int:
        return self.counts[seat] - self.may_keep(seat)

    def plays(self, hand: str, to_beat: Play | None) -> list[Play]:
        return legal_plays(self.ranking, hand, to_beat, self.wild)

    def factor(self, play: Play) -> int:
        """What a play multiplies the points by."""
        return self.variant.bomb_factor(play) if play.power and not self.at_cap else 1

    def goes_out(self, play: Play) -> bool:
        return len(play.held) >= self.to_go(self.seat)

    def leaves_one_play(self, play: Play) -> bool:
        needed = self.to_go(self.seat) - len(play.held)
        rest = without(self.hand, play.held)
        if needed == len(rest):
            return bool(self.ranking.readings(rest, self.wild))
        return any(len(last.held) >= needed for last in self.plays(rest, None))

    def may_be_beaten(self, play: Play) -> bool:
        """Whether the other side could beat it, with the unseen cards placed as suits them best."""
        longest = self.longest_rival
        if len(play.faces) <= longest and longest >= SMALLEST_BOMB:
            return can_beat(self.ranking, self.rivals, play, self.wild)
        if len(play.faces) > longest and not play.power:
            # Too long to follow. Only bombs beat this stand-in, so only they are listed.
            play = Play(play.kind, play.rank, play.faces, play.held, power=1)
        return any(len(answer.held) <= longest for answer in self.plays(self.rivals, play))


def allied(seat: int, other: int) -> bool:
    return (seat == LANDLORD) == (other == LANDLORD)


def without(hand: str, faces: str) -> str:
    """`hand` less those of `faces` that it has."""
    for face in faces:
        hand = hand.replace(face, "", 1)
    return hand


def position_from(sight: Sight) -> Position:
    variant, wild = variant_for(sight.rules), sight.round["wilds"] or None
    seats = sorted(sight.players)
    first = seats.index(sight.round["landlord"])
    seats = seats[first:] + seats[:first]

    turns: list[Turn] = []
    to_beat, holder = None, LANDLORD
    for move in sight.moves:
        if move.type in ("play", "pass"):
            seat, play = seats.index(move.seat), choice_in(move, variant.ranking, wild)
            turns.append(Turn(seat, play, to_beat, holder))
            if play:
                to_beat, holder = play, seat
            elif (seat + 1) % len(seats) == holder:
                to_beat = None

    seat, hand = seats.index(sight.seat), faces_of(sight.you["hand"])
    gone = hand + "".join(turn.play.held for turn in turns if turn.play)
    shown = None if seat == LANDLORD else sight.players[seats[LANDLORD]]["cards"]
    known = ""
    if shown:
        known = faces_of(shown)
    elif seat != LANDLORD:
        # By face, so that the suit of a card that the landlord chose to play tells nothing.
        known = without(faces_of(sight.round["bottom"]), played_by(turns, LANDLORD))
    return Position(
        variant,
        wild,
        sight.round["handicap"],
        seat,
        hand=sort_faces(hand),
        counts=tuple(sight.players[other]["count"] for other in seats),
        unseen=sort_faces((Counter(faces_of(variant.deck)) - Counter(gone)).elements()),
        known=sort_faces(known),
        landlord_open=bool(shown),
        turns=tuple(turns),
        to_beat=to_beat,
        holder=holder,
        at_cap=sight.round["multiplier"] == sight.rules["cap"],
    )


def played_by(turns: Iterable[Turn], seat: int) -> str:
    return "".join(turn.play.held for turn in turns if turn.play and turn.seat == seat)


def choice_in(move: Move, ranking: Ranking, wild: str | None) -> Choice:
    if not move.cards:
        return None
    plays = ranking.readings(faces_of(move.cards), wild)
    if move.reading is None:
        return plays[0]
    reading = (move.reading.kind, move.reading.faces)
    return next(play for play in plays if (play.kind, play.faces) == reading)
