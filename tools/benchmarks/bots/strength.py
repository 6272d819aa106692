"""Each level of the bot against RLCard's rule agent, or against random play, refereed by RLCard.

    OPENBLAS_NUM_THREADS=1 python -m tools.benchmarks.bots.strength [--deals N] [--first-seed N]

Each deal is played twice, with the sides swapped. The bot is asked as `paizhuo hint` asks it.
"""

import argparse
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

import numpy as np
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from game.cards import Cards
from game.doudizhu.bot.question import Laid, Question, sight_for
from game.doudizhu.faces import faces_of, pick_cards, sort_faces
from game.interface import LEVELS
from tools.benchmarks.bots.figures import (
    DUPLICATE_TITLES,
    TIME_TITLES,
    Player,
    TimedBot,
    duplicate_cells,
    print_head,
    print_row,
)

Opponent: TypeAlias = Callable[[dict[str, Any]], str]

LANDLORD = 0
OPPONENTS: dict[str, Opponent] = {
    "rule": lambda state: DouDizhuRuleAgentV1().step({"raw_obs": state}),
    "random": lambda state: np.random.choice(sorted(state["actions"])),
}


def spelled(cards: Iterable[Any]) -> Cards:
    return tuple(card.rank + card.suit for card in cards)


def bots_points(seed: int, as_landlord: bool, bot: Player, opponent: Opponent) -> int:
    """2 for a win and -2 for a loss, doubled by each bomb or rocket."""
    game = DoudizhuGame()
    game.np_random = np.random.RandomState(seed)
    np.random.seed(seed)  # both opponents draw from NumPy's global generator
    state, seat = game.init_game()
    hands = [spelled(player.current_hand) for player in game.players]
    bottom, points = spelled(game.round.dealer.deck[-3:]), 2
    plays: list[Laid] = []
    while not game.is_over():
        if (seat == LANDLORD) == as_landlord:
            sight = sight_for(Question(seat, LANDLORD, hands[seat], bottom, tuple(plays)))
            cards = bot(sight, seed).cards or ()
            action = sort_faces(faces_of(cards)) or "pass"
            if action not in state["actions"]:
                raise AssertionError(f"RLCard does not allow {action} in deal {seed}")
        else:
            action = str(opponent(state))
            cards = pick_cards(hands[seat], "" if action == "pass" else action)
        if action == "BR" or action == action[0] * 4:
            points *= 2
        plays.append(Laid(seat, cards))
        hands[seat] = tuple(card for card in hands[seat] if card not in cards)
        state, seat = game.step(action)
    return points if (game.winner_id == LANDLORD) == as_landlord else -points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other seeds than 0")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--opponent", choices=OPPONENTS, default="rule")
    args = parser.parse_args()
    print_head("level", *DUPLICATE_TITLES, *TIME_TITLES)
    for level in args.levels:
        bot, opponent = TimedBot(level), OPPONENTS[args.opponent]
        deals = [
            [bots_points(seed, as_landlord, bot, opponent) for as_landlord in (True, False)]
            for seed in range(args.first_seed, args.first_seed + args.deals)
        ]
        print_row(level, *duplicate_cells(deals), *bot.cells())


if __name__ == "__main__":
    main()
