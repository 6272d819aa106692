"""Checks that one record holds: the deal, every move, and the result."""

import re

from msgspec import UNSET

from game.catalog import GAMES
from game.interface import Outcome
from game.options import quoted
from game.party.state import MAX_TABLES
from game.records.flaw import Flaw
from game.records.format import RealRound, Record, RecordedPlayer
from game.records.rerun import Rerun
from game.text import N_

_ROOM_CODE = re.compile("[0-9A-Z]{6}")
_ROUNDING = 0.05  # of a figure with one decimal


def verify_record(record: Record) -> Outcome | None:
    """Raises the first `Flaw`. Returns what the rules make of the round: None if it was cut short.

    The fields that are only for convenience (`lead`, `feat`, `bot`) may be left out.
    """
    try:
        _verify_labels(record)
        rerun = Rerun(record)
        for player in record.players:
            _verify_dealt(rerun, player)
        state = rerun.opening
        for state, _ in rerun.steps():  # noqa: B007 - only the last state matters
            pass
        outcome = rerun.game.outcome(state)
        _verify_void(record, outcome)
        _verify_result(record, outcome or Outcome({}))
        _verify_figures(record)
    except Flaw as flaw:
        raise flaw.in_round(record.number, record.table) from None
    return outcome


def verify_real_round(record: RealRound) -> None:
    """Raises `Flaw` unless the labels are possible and the points add up to zero."""
    try:
        _verify_labels(record)
        if total := sum(player.points for player in record.players):
            raise Flaw(N_("Its points add up to %(total)s, not to zero."), total=quoted(total))
        if record.void or record.game not in GAMES:
            raise Flaw(N_("It is marked void, or its game is unknown."))
    except Flaw as flaw:
        raise flaw.in_round(record.number, record.table) from None


def verify_room_code(code: str) -> None:
    if not _ROOM_CODE.fullmatch(code):
        raise Flaw(N_("%(code)s is not a room code."), code=quoted(code))


def _verify_labels(record: Record | RealRound) -> None:
    """Refuses an impossible room, number, time or player. No record can prove them right."""
    verify_room_code(record.room)
    if record.number < 1:
        raise Flaw(N_("Rounds are numbered from 1."))
    if not 1 <= record.table <= MAX_TABLES:
        raise Flaw(N_("Tables are numbered from 1 to %(limit)s."), limit=MAX_TABLES)
    if record.number == 1 and isinstance(record, Record) and record.carried:
        raise Flaw(N_("A table's first round has nothing to carry, yet 'carried' is not empty."))
    if record.ended <= 0:
        raise Flaw(N_("The time that it ended is not a time."))
    members = {player.member for player in record.players if player.member and player.name.strip()}
    if len(members) != len(record.players):
        raise Flaw(N_("Each player must have a name, and be a different member."))


def _verify_dealt(rerun: Rerun, player: RecordedPlayer) -> None:
    dealt = rerun.game.dealt(rerun.opening, player.seat)
    if player.dealt != dealt:
        raise Flaw(
            N_("Seat %(seat)s was dealt other cards: the secret and cuts give %(cards)s."),
            seat=player.seat + 1,
            cards=" ".join(dealt),
        )


def _verify_void(record: Record, outcome: Outcome | None) -> None:
    if outcome is None and not record.void:
        raise Flaw(N_("Its moves stop before the round is over, and it is not marked void."))
    if outcome and outcome.redeal and not record.void:
        raise Flaw(N_("Nobody wanted this deal, yet it is not marked void."))
    if outcome and not outcome.redeal and record.void:
        raise Flaw(N_("It is marked void, yet it was played to its end."))


def _verify_figures(record: Record) -> None:
    """Only the sums are checked, since the critic that gave the figures may be an earlier one."""
    figures = [each for one in record.players for each in (one.par, one.skill)]
    if any((each is UNSET) != (record.critic is UNSET) for each in figures):
        raise Flaw(N_("It must have 'critic' and every player's 'par' and 'skill', or none."))
    if record.critic is not UNSET and (record.void or record.match is UNSET):
        raise Flaw(N_("It has figures for skill, yet it does not count in a match."))
    if abs(sum(one.par or 0 for one in record.players)) > _ROUNDING * len(record.players):
        raise Flaw(N_("Its pars do not add up to zero."))


def _verify_result(record: Record, outcome: Outcome) -> None:
    for player in record.players:
        points = outcome.points.get(player.seat, 0)
        if player.points != points:
            raise Flaw(
                N_("Seat %(seat)s has %(recorded)s points, but the rules give %(due)s."),
                seat=player.seat + 1,
                recorded=quoted(player.points),
                due=points,
            )
    if record.lead is not UNSET and record.lead != outcome.lead:
        raise Flaw(N_("'lead' is not the seat of this round's landlord or banker."))
    if any(player.feat is not UNSET for player in record.players):
        for player in record.players:
            if player.feat != outcome.feats.get(player.seat, UNSET):
                raise Flaw(
                    N_("'feat' is not the best hand of seat %(seat)s."), seat=player.seat + 1
                )
