"""What the bot and the critic say of an ended round: a seat's choices, and the chances."""

from asgiref.sync import async_to_sync
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from msgspec.structs import asdict

from game.records.format import Record
from rooms import limits
from rooms.history.thinking import ask_bot
from rooms.live import service


@require_safe
def review_json(request: HttpRequest, code: str, number: int, seat: int) -> HttpResponse:
    """A judgement of each move at which the seat had a choice."""

    def review(record: Record) -> object:
        if all(player.seat != seat for player in record.players):
            raise Http404
        judgements = async_to_sync(service.review)(record, seat) if record.moves else []
        return [asdict(each) | {"why": each.why.message(_)} for each in judgements]

    return ask_bot(request, code, number, limits.reviews, review)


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

    return ask_bot(request, code, number, limits.reviews, analyse)
