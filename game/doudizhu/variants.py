"""The game for three, and how the games for two and for four differ from it."""

from functools import cache, cached_property

from game.cards import DECK, Cards
from game.doudizhu import bidding
from game.doudizhu.faces import ORDER
from game.doudizhu.kickers import KICKERS
from game.doudizhu.plays import SHAPES, Play, Shape
from game.doudizhu.ranking import Ranking
from game.options import RuleValues


class Variant:
    players = 3
    faces = ORDER
    decks = 1
    hand_size = 17
    bottom_size = 3
    shapes: tuple[Shape, ...] = SHAPES
    procedures: dict[str, bidding.Procedure] = {
        "points": bidding.by_points,
        "rob": bidding.by_robbing,
        "random": bidding.by_draw,
    }

    def __init__(self, kickers: str, second_wild: bool) -> None:
        # With two wild faces, a bomb may be a face's own cards and all eight wilds.
        longest_bomb = 4 * self.decks + (8 if second_wild else 0)
        most_cards = self.hand_size + self.bottom_size
        self.ranking = Ranking(
            self.faces, self.decks, self.shapes, most_cards, KICKERS[kickers], longest_bomb
        )

    @cached_property
    def deck(self) -> Cards:
        return tuple(card for card in DECK if card[0] in self.faces) * self.decks

    def bomb_factor(self, play: Play) -> int:  # noqa: ARG002
        """What a bomb or the rocket multiplies by."""
        return 2

    def handicap(self, auction: bidding.Auction, procedure: str) -> int:  # noqa: ARG002
        """A peasant wins on getting down to this many cards."""
        return 0


class TwoPlayers(Variant):
    players = 2
    faces = ORDER.removeprefix("34")
    procedures = Variant.procedures | {"rob": bidding.by_robbing_in_turn}

    def handicap(self, auction: bidding.Auction, procedure: str) -> int:
        return auction.yeses if procedure == "rob" else auction.stake


class FourPlayers(Variant):
    players = 4
    decks = 2
    hand_size = 25
    bottom_size = 8
    shapes = tuple(shape for shape in SHAPES if shape.kicker_width != 1 and shape.width != 4)

    def bomb_factor(self, play: Play) -> int:
        if play.kind == "rocket":
            return 3
        return {4: 1, 5: 1, 6: 2, 7: 2, 8: 3}[len(play.faces)]


_VARIANTS = {variant.players: variant for variant in (Variant, TwoPlayers, FourPlayers)}


def variant_for(rules: RuleValues) -> Variant:
    kickers, second_wild = rules.get("kickers", "strict"), rules.get("second_wild", False)
    return _variant(int(rules["players"]), str(kickers), bool(second_wild))


@cache
def _variant(players: int, kickers: str, second_wild: bool) -> Variant:
    return _VARIANTS[players](kickers, second_wild)
