"""A dealt round of each game, as JSON and as lines of text."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from cli.terminal.output import columns
from cli.terminal.style import Style
from game.cards import NUMBERS, Cards
from game.interface import Fields, Game
from game.options import RuleValues
from game.text import N_


class DealPrinter:
    """Takes a round's public fields as they are once it has ended, and lists each seat's cards."""

    # Nobody bids or bets in `deal`, so these values, which need no decision, replace the user's.
    forced_rules: ClassVar[RuleValues] = {}

    def __init__(self, game: Game[Any], style: Style) -> None:
        self.game = game
        self.style = style

    def as_json(self, table: Fields, players: Sequence[Fields]) -> dict[str, object]:  # noqa: ARG002
        return {
            "players": [
                {"seat": seat, "cards": self._json_cards(player["cards"])}
                for seat, player in enumerate(players)
            ]
        }

    def as_text(self, table: Fields, players: Sequence[Fields]) -> Iterable[str]:  # noqa: ARG002
        hands = [self.style.cards(player["cards"]) for player in players]
        return columns([(self._seat(seat), hand) for seat, hand in enumerate(hands)])

    def closing_lines(self) -> Iterable[str]:
        return ()

    def _json_cards(self, cards: Cards) -> list[str] | list[int]:
        return [NUMBERS[card] for card in cards] if self.style.spelling == "numbers" else [*cards]

    def _seat(self, seat: int) -> str:
        return self.style.say(N_("Seat %(seat)s"), seat=seat + 1)


class NiuPrinter(DealPrinter):
    def __init__(self, game: Game[Any], style: Style) -> None:
        super().__init__(game, style)
        self.wins: Counter[int] = Counter()

    def as_json(self, table: Fields, players: Sequence[Fields]) -> dict[str, object]:  # noqa: ARG002
        return {
            "players": [
                {
                    "seat": seat,
                    "cards": self._json_cards(player["cards"]),
                    "kind": player["kind"],
                    "place": player["place"],
                }
                for seat, player in enumerate(players)
            ]
        }

    def as_text(self, table: Fields, players: Sequence[Fields]) -> Iterable[str]:
        self.wins.update({seat: int(player["place"] == 1) for seat, player in enumerate(players)})
        return columns([self._row(seat, players[seat]) for seat in table["ranking"]])

    def closing_lines(self) -> Iterable[str]:
        yield ""
        yield self.style.translate(N_("Wins"))
        yield from columns([(self._seat(seat), str(n)) for seat, n in self.wins.most_common()])

    def _row(self, seat: int, player: Fields) -> tuple[str, ...]:
        stands_for = () if self.style.spelling == "numbers" else player["jokers"] or ()
        return (
            f"{player['place']}.",
            self._seat(seat),
            self.style.cards(player["cards"], stands_for),
            self.style.translate(self.game.kinds[player["kind"]]),
        )


class DoudizhuPrinter(DealPrinter):
    forced_rules = {"landlord": "random"}

    def as_json(self, table: Fields, players: Sequence[Fields]) -> dict[str, object]:
        return {
            **super().as_json(table, players),
            "landlord": table["landlord"],
            "bottom": self._json_cards(table["bottom"]),
            **({key: table[key] for key in ("wild", "second_wild") if table[key]}),
        }

    def as_text(self, table: Fields, players: Sequence[Fields]) -> Iterable[str]:
        style = self.style
        rows = [
            (
                self._seat(seat),
                style.translate(N_("Landlord") if seat == table["landlord"] else N_("Peasant")),
                f"({player['count']})",
                style.cards(player["cards"]),
            )
            for seat, player in enumerate(players)
        ]
        yield from columns(rows)
        yield style.say(N_("Bottom cards: %(cards)s"), cards=style.cards(table["bottom"]))
        if table["wilds"]:
            yield style.say(N_("Wild: %(face)s"), face=" ".join(map(style.face, table["wilds"])))


_PRINTERS: dict[str, type[DealPrinter]] = {"niu": NiuPrinter, "doudizhu": DoudizhuPrinter}


def printer_for(game: Game[Any], style: Style) -> DealPrinter:
    return _PRINTERS.get(game.name, DealPrinter)(game, style)
