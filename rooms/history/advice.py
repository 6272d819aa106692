"""What the bot and the critic say of an ended round: better moves, mistakes and chances."""

import logging
import threading
from collections.abc import Callable

from asgiref.sync import async_to_sync
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import asdict

from game.records.format import Record
from game.records.frames import Decision
from game.records.review import Mistake
from rooms import limits
from rooms.history.replay import record_asked
from rooms.live import service
from rooms.pages.asking import address_of
from rooms.pages.responses import json_error, json_response

logger = logging.getLogger(__name__)

_thinking = threading.BoundedSemaphore(limits.ADVICE_AT_ONCE)


@require_safe
def advice_json(request: HttpRequest, code: str, number: int, index: int) -> HttpResponse:
    """What the bot would have done in place of the record's move at `index`."""

    def advise(record: Record) -> object:
        try:
            decision = Decision(record, index)
        except LookupError:
            raise Http404 from None
        if not decision.is_advisable():
            raise Http404
        # A fixed seed, so that everyone who asks is told the same.
        return decision.instead(async_to_sync(service.think)(decision.sight(), index))

    return _ask_bot(request, code, number, limits.advice, advise)


@require_safe
def review_json(request: HttpRequest, code: str, number: int, seat: int) -> HttpResponse:
    """The moves that cost a seat most, the costliest first."""

    def review(record: Record) -> object:
        if all(player.seat != seat for player in record.players):
            raise Http404
        mistakes = async_to_sync(service.review)(record, seat) if record.moves else []
        return {"record": record, "mistakes": [_told(record, mistake) for mistake in mistakes]}

    return _ask_bot(request, code, number, limits.reviews, review)


@require_safe
def analysis_json(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """The chances after each play, and how much of each seat's points was skill."""

    def analyse(record: Record) -> object:
        analysis = async_to_sync(service.analyse)(record)
        if analysis is None:
            raise Http404
        return {
            "critic": analysis.critic,
            "measures_skill": analysis.measures_skill,
            "chances": analysis.chances,
            "gains": analysis.gains,
            "players": [{"seat": seat, **asdict(its)} for seat, its in analysis.figures.items()],
        }

    return _ask_bot(request, code, number, limits.reviews, analyse)


def _told(record: Record, mistake: Mistake) -> dict[str, object]:
    decision = Decision(record, mistake.index)
    return {
        "index": mistake.index,
        "cost": mistake.cost,
        "why": mistake.advice.why.message(_),
        "seen": decision.as_seen(),
        "made": decision.instead(mistake.made),
        "better": decision.instead(mistake.advice.move),
    }


def _ask_bot(
    request: HttpRequest,
    code: str,
    number: int,
    limiter: limits.Limiter,
    answer: Callable[[Record], object],
) -> HttpResponse:
    """The request's own thread waits for the answer, which is thought out in a bot's process."""
    if not limiter.spend(address_of(request)) or not _thinking.acquire(blocking=False):
        too_many = _("The bot is being asked too much. Try again in a moment.")
        return json_error("rate_limited", too_many)
    try:
        return json_response(answer(record_asked(request, code, number)))
    except service.BotFailed as failure:
        logger.warning("Room %s: the bot gave no advice on round %s: %s", code, number, failure)
        return json_error("unavailable", _("The bot could not answer. Try again in a moment."))
    finally:
        _thinking.release()
