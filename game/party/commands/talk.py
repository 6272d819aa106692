"""Chat and emotes. The server passes them on, and stores nothing."""

from collections.abc import Iterable
from typing import Self

from msgspec.structs import replace

from game.options import quoted
from game.party.commands.base import Command, Sender, refuse_if
from game.party.draft import named_member
from game.party.people.names import clean_text
from game.refusal import Refusal
from game.text import N_

MAX_CHAT_LENGTH = 200
EMOTES = (
    *("thumbs_up", "laugh", "wow", "cry", "angry", "heart"),
    *("hurry", "well_played", "good_luck", "sorry", "again", "thanks"),
    *("flower", "tomato"),
)


class Talk(Command, frozen=True):
    stores = False

    @classmethod
    def why_not(cls, sender: Sender) -> Refusal | None:
        return refuse_if(sender.me.muted, N_("The host has muted you."))


class Say(Talk, frozen=True):
    type = "say"

    text: str

    def cleaned(self) -> Self:
        return replace(self, text=clean_text(self.text, MAX_CHAT_LENGTH))


class Emote(Talk, frozen=True):
    type = "emote"

    emote: str
    at: str | None = None  # the member at whom it is thrown

    def cleaned(self) -> Self:
        if self.emote not in EMOTES:
            raise Refusal(
                "bad_message", N_("There is no emote %(emote)s."), {"emote": quoted(self.emote)}
            )
        return self

    def verify_fields(self, sender: Sender) -> None:
        if self.at is not None:
            named_member(sender.room, self.at)

    @classmethod
    def candidates(cls, _sender: Sender) -> Iterable[str]:
        return EMOTES
