"""Commands that store nothing and concern no round. The server answers them."""

from collections.abc import Sequence
from typing import Self

from game.options import quoted
from game.party.commands.base import Command, Sender
from game.refusal import Refusal
from game.text import N_

EMOTES = (
    *("thumbs_up", "laugh", "wow", "cry", "angry", "heart"),
    *("hurry", "well_played", "good_luck", "sorry", "again", "thanks"),
)


class Ping(Command, frozen=True):
    type = "ping"
    role = "anyone"
    stores = False
    listed = False

    version: int | None = None


class Emote(Command, frozen=True):
    type = "emote"
    stores = False

    emote: str

    def cleaned(self) -> Self:
        if self.emote not in EMOTES:
            raise Refusal(
                "bad_message", N_("There is no emote %(emote)s."), {"emote": quoted(self.emote)}
            )
        return self

    @classmethod
    def choices(cls, _sender: Sender) -> Sequence[str]:
        return EMOTES
