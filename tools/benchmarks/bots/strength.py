"""The bot against RLCard's rule agent and against random play, refereed by RLCard.

    OPENBLAS_NUM_THREADS=1 python -m tools.benchmarks.bots.strength [--deals N] [--first-seed N]

Each deal is played twice, with the sides swapped. The bot is asked as `paizhuo hint` asks it.
"""

import argparse

import numpy as np
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from game.doudizhu import bot
from game.doudizhu.bot.question import Laid, Question, sight_for
from game.doudizhu.faces import faces_of, pick_cards, sort_faces
from tools.benchmarks.bots.figures import Stopwatch, print_head, print_row, shares

LANDLORD = 0
OPPONENTS = {
    "RLCard's rule agent": lambda state: DouDizhuRuleAgentV1().step({"raw_obs": state}),
    "random play": lambda state: np.random.choice(sorted(state["actions"])),
}


def spelled(cards):
    return tuple(card.rank + card.suit for card in cards)


def bot_wins(seed, as_landlord, opponent, stopwatch):
    game = DoudizhuGame()
    game.np_random = np.random.RandomState(seed)
    np.random.seed(seed)  # both opponents draw from NumPy's global generator
    state, seat = game.init_game()
    hands = [spelled(player.current_hand) for player in game.players]
    bottom, plays = spelled(game.round.dealer.deck[-3:]), []
    while not game.is_over():
        if (seat == LANDLORD) == as_landlord:
            sight = sight_for(Question(seat, LANDLORD, hands[seat], bottom, tuple(plays)))
            cards = stopwatch.run(bot.choose, sight, seed).cards or ()
            action = sort_faces(faces_of(cards)) or "pass"
            if action not in state["actions"]:
                raise AssertionError(f"RLCard does not allow {action} in deal {seed}")
        else:
            action = str(opponent(state))
            cards = pick_cards(hands[seat], "" if action == "pass" else action)
        plays.append(Laid(seat, cards))
        hands[seat] = tuple(card for card in hands[seat] if card not in cards)
        state, seat = game.step(action)
    return (game.winner_id == LANDLORD) == as_landlord


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other seeds than 0")
    args = parser.parse_args()
    print_head("opponent")
    for name, opponent in OPPONENTS.items():
        stopwatch = Stopwatch()
        deals = [
            [bot_wins(seed, as_landlord, opponent, stopwatch) for as_landlord in (True, False)]
            for seed in range(args.first_seed, args.first_seed + args.deals)
        ]
        print_row(name, *shares(deals), *stopwatch.cells())


if __name__ == "__main__":
    main()
