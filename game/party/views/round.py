"""`table.round`: the room's fields of a round, and how the game's are added to them."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from game.interface import Figures, Side
from game.options import RuleValues
from game.party.state import DealtTable, Round
from game.party.tables import predictions
from game.party.views.joining import joined
from game.shuffle import Cut, commitment_to


class PlayerView(Struct, frozen=True):
    """An entry of `round.players`. It is sent joined with the game's `public_player`."""

    seat: int
    member: str
    name: str
    left: bool
    points: int | None
    figures: Figures | UnsetType  # soon after the end of a round that is ranked by skill


class Backing(Struct, frozen=True):
    """How many of the audience called one side."""

    choice: Side
    count: int


class RoundView(Struct, frozen=True):
    """`table.round`. It is sent joined with the game's `public_round`."""

    number: int
    game: str
    rules: RuleValues
    commitment: str
    cuts: tuple[Cut, ...]
    secret: str | None
    void: bool
    waiting_for: tuple[int, ...]
    deadline: int | None
    predicting: bool  # the audience's calls are open
    predictions: list[Backing] | UnsetType  # left out until they have closed, and if none was made
    players: list[PlayerView]


def round_without_play(round_: Round) -> RoundView:
    """The fields that no move changes until the last. `round_with_play` adds the others."""
    points = round_.points
    return RoundView(
        number=round_.number,
        game=round_.game,
        rules=round_.rules,
        commitment=commitment_to(round_.secret),
        cuts=round_.cuts,
        secret=None if points is None else round_.secret.hex(),
        void=round_.void,
        waiting_for=(),
        deadline=None,
        predicting=False,
        predictions=UNSET,
        players=[
            PlayerView(
                seat=player.seat,
                member=player.member,
                name=player.name,
                left=player.left,
                points=None if points is None else points[player.seat],
                figures=round_.figures.get(player.seat, UNSET),
            )
            for player in round_.players
        ],
    )


def round_with_play(view: RoundView, table: DealtTable, round_: Round) -> RoundView:
    game, state, ended = table.rulebook, round_.state, round_.points is not None
    view = replace(
        view,
        waiting_for=() if ended else game.waiting_for(state),
        deadline=table.deadline,
        predicting=predictions.are_open(table),
        predictions=[Backing(*pair) for pair in predictions.split(table, round_)] or UNSET,
        players=[joined(one, game.public_player(state, one.seat, ended)) for one in view.players],
    )
    return joined(view, game.public_round(state, ended))
