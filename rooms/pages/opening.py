"""What the forms that open a room share."""

import logging
from collections.abc import Callable
from itertools import count
from typing import Any

from django.http import HttpRequest

from game.catalog import game_named
from game.party import Room
from game.refusal import Refusal
from game.text import N_
from rooms import limits
from rooms.codes import code_for, new_code
from rooms.guests import guest_of
from rooms.pages.asking import address_of
from rooms.store import snapshots

logger = logging.getLogger(__name__)


def store_once(request: HttpRequest, asked_for: object, make_room: Callable[[str], Room]) -> str:
    """Stores the room that `make_room` gives for a free code, and returns that. Raises `Refusal`.

    A form with a `token` gets a code that follows from the token and from what was `asked_for`, so
    that sending the form twice finds the room that the first one opened, even in another process.
    """
    guest, token, attempts = guest_of(request), request.POST.get("token"), map(str, count())
    while True:
        code = code_for(guest, token, repr(asked_for), next(attempts)) if token else new_code()
        room = make_room(code)
        if not limits.new_rooms.spend(address_of(request)):
            raise Refusal(
                "rate_limited",
                N_("Too many rooms were opened from your network. Wait a minute and try again."),
            )
        if snapshots.create_room(room):
            logger.info("Room %s was opened.", code)
            return code
        if token and (stored := snapshots.read_room(code)) and stored.member_for(guest):
            return code


def status_for(refusal: Refusal) -> int:
    return 429 if refusal.code == "rate_limited" else 400


def preset_rules(game: str, key: str) -> dict[str, Any]:
    """The key "suggested" stands for the preset that the lobby offers first."""
    chosen = game_named(game)
    presets = {preset.key: preset.rules for preset in chosen.presets}
    if key == "suggested":
        key = next(iter(chosen.suggested_presets), "")
    if key and key not in presets:
        problem = N_("This game's presets are: %(presets)s.")
        raise Refusal("bad_message", problem, {"presets": ", ".join(presets)})
    return dict(presets.get(key, {}))
