"""Why a command was not carried out."""

from collections.abc import Callable, Mapping
from typing import Any, Literal

ErrorCode = Literal[
    "rate_limited",
    "bad_message",
    "not_allowed",
    "stale",
    "illegal_play",
    "ambiguous_play",
    "name_taken",
    "room_full",
    "locked",
    "unavailable",
]


class Refusal(Exception):
    """A command that changes nothing, and the reason.

    `template` is an English text marked with `N_`, and `values` fill its `%(name)s` gaps.
    `details` are further fields of the protocol's `error` message.
    """

    def __init__(
        self,
        code: ErrorCode,
        template: str,
        values: Mapping[str, object] | None = None,
        details: Mapping[str, Any] | None = None,
    ) -> None:
        self.code = code
        self.template = template
        self.values = values or {}
        self.details = details or {}

    def message(self, translate: Callable[[str], str] = str) -> str:
        return translate(self.template) % self.values

    def __str__(self) -> str:
        return self.message()
