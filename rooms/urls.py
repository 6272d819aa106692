from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import include, path, re_path
from django.views.i18n import set_language

from rooms.pages import catalog, health, invitations, judge, links, lobby, pairing, practice, room


def favicon(request: HttpRequest) -> HttpResponse:  # noqa: ARG001
    return redirect(static("icon.svg"))


urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("rooms/", lobby.new_room, name="open_room"),
    path("practice/", practice.practice, name="practice"),
    path("join/", lobby.join, name="join"),
    path("r/<code>/", room.room_page, {"template": "table.html"}, name="table"),
    path("r/<code>/tv/", room.room_page, {"template": "tv.html"}, name="tv"),
    path("r/<code>/qr.svg", invitations.qr, name="qr"),
    path("r/<code>/invitations.json", invitations.invitations_json),
    path("r/<code>/delete/", room.delete, name="delete"),
    path("r/<code>/transfer/<token>/", links.transfer, name="transfer"),
    path("r/<code>/transfer/<token>/qr.svg", links.transfer_qr),
    path("r/<code>/follow/<proof>/", links.follow),
    path("r/<code>/reopen/<token>/", links.reopen, name="reopen"),
    path("judge/", judge.judge_page, name="judge"),
    path("judge/deck.json", judge.deck_json),
    path("judge/cards.json", judge.cards_json),
    path("judge/verdict.json", judge.verdict_json),
    path("judge/pictures.json", judge.pictures_json),
    path("judge/scorepad.json", judge.scorepad_json),
    path("catalog.js", catalog.catalog, name="catalog"),
    path("language/", set_language, name="set_language"),
    path("favicon.ico", favicon),
    path("healthz", health.healthz, name="healthz"),
    re_path(r"^[Tt][Vv]/?$", pairing.show_code, name="pair_screen"),
    path("tv/waiting.json", pairing.waiting),
    path("tv/send/", pairing.send_room, name="send_to_screen"),
    path("tv/qr.svg", pairing.qr, name="screen_qr"),
    path("operator/", include("rooms.operator.urls")),
    path("", include("rooms.history.urls")),
]
