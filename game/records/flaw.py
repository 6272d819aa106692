"""The first thing that is wrong with a record or an export."""

from collections.abc import Callable

from game.refusal import Refusal
from game.text import N_


class Flaw(Exception):
    """`template` is an English text marked with `N_`, and `values` fill its `%(name)s` gaps.

    A value that is a `Refusal` or another `Flaw` is a cause, and is translated with it.
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values

    def message(self, translate: Callable[[str], str] = str) -> str:
        values = {
            key: value.message(translate) if isinstance(value, Flaw | Refusal) else value
            for key, value in self.values.items()
        }
        return translate(self.template) % values

    def in_round(self, number: int, table: int = 1) -> "Flaw":
        if table != 1:
            template = N_("Table %(table)s, round %(number)s: %(flaw)s")
            return Flaw(template, table=table, number=number, flaw=self)
        return Flaw(N_("Round %(number)s: %(flaw)s"), number=number, flaw=self)

    def __str__(self) -> str:
        return self.message()
