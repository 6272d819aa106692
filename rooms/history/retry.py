"""Play from here. The page sends every move made so far, so the server keeps nothing."""

import msgspec
from asgiref.sync import async_to_sync
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from msgspec import Struct

from game.cards import Cards
from game.interface import ADVICE_SEED
from game.moves import Move, Reading
from game.records.format import Record
from game.records.retry import Retry
from game.refusal import Refusal
from game.text import N_
from rooms import limits
from rooms.history.thinking import ask_bot
from rooms.live import service
from rooms.live.messages import CombinationsMessage, Hints


class _Command(Struct, frozen=True):
    """A move, `hint` or `combinations`, as the table's controls send them."""

    type: str
    choice: int | bool | None = None
    cards: Cards | None = None
    reading: Reading | None = None
    answers: bool = False


class _Question(Struct, frozen=True):
    index: int  # of the record's first move that is not kept
    seat: int
    moves: tuple[Move, ...] = ()  # by every seat, from there on
    command: _Command | None = None  # without one, the bots move until it is the seat's turn


@require_POST
def retry_json(request: HttpRequest, code: str, number: int) -> HttpResponse:
    def answer(record: Record) -> object:
        try:
            asked = msgspec.json.decode(request.body, type=_Question)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            problem = N_("That is not a position: %(reason)s")
            raise Refusal("bad_message", problem, {"reason": error}) from None
        try:
            retry = Retry(record, asked.index, asked.seat, asked.moves)
        except LookupError:
            raise Http404 from None
        return _carry_out(retry, asked.seat, asked.command)

    return ask_bot(request, code, number, limits.retries, answer)


def _carry_out(retry: Retry, seat: int, command: _Command | None) -> object:
    if command and command.type == "hint":
        advice = async_to_sync(service.advise)(retry.sight_for_hint())
        options = advice.options[: limits.HINT_OPTIONS]
        return Hints(None, options, advice.passes, advice.why.message(_), advice.move.choice)
    if command and command.type == "combinations":
        found = retry.combinations(command.cards, answers=command.answers)
        return CombinationsMessage(None, found.plays, found.covers, found.groups)
    frames = []
    if command:
        move = Move(seat, command.type, command.choice, command.cards, command.reading)
        frames.append(retry.play(move))
    while sight := retry.bots_sight():
        frames.append(retry.play(async_to_sync(service.think)(sight, ADVICE_SEED)))
    return {"frames": frames, "actions": retry.actions()}
