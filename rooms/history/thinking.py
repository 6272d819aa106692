"""The guard on every route that has the bot think about an ended round."""

import logging
import threading
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from game.records.format import Record
from game.refusal import Refusal
from rooms import limits
from rooms.history.replay import record_asked
from rooms.live import service
from rooms.pages.asking import address_of
from rooms.pages.responses import json_error, json_response

logger = logging.getLogger(__name__)

_thinking = threading.BoundedSemaphore(limits.ANALYSES_AT_ONCE)


def ask_bot(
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
    except Refusal as refusal:
        return json_error(refusal.code, refusal.message(_), **refusal.details)
    except service.BotFailed as failure:
        logger.warning("Room %s: the bot gave no answer on round %s: %s", code, number, failure)
        return json_error("unavailable", _("The bot could not answer. Try again in a moment."))
    finally:
        _thinking.release()
