"""The bot's strength and cost under each way of playing, against a plain player or other weights.

    OPENBLAS_NUM_THREADS=1 python -m tools.benchmarks.bots.rule_sets [--deals N] [--rival FILE]

Each deal has a drawn landlord and is played twice, with the sides swapped.
"""

import argparse
from pathlib import Path
from unittest import mock

from game.doudizhu import Doudizhu, bot
from game.doudizhu.bot import playing
from game.doudizhu.bot.network import read_network
from game.doudizhu.bot.position import allied, position_from
from game.doudizhu.faces import pick_cards
from game.moves import Move, Reading
from game.replay import play_move, sight_from, start_round
from tools.benchmarks.bots.figures import Stopwatch, print_head, print_row, shares

GAME = Doudizhu()
RULE_SETS = {
    "three players": {},
    "three, wild": {"wild": True},
    "two players": {"players": 2},
    "two, wild": {"players": 2, "wild": True},
    "four players": {"players": 4},
}


def plain_player(sight, seed):
    """Gets rid of its lowest card in the longest play, bombs last, and spares its partner."""
    position = position_from(sight)
    plays = position.plays(position.hand, position.to_beat)
    if not plays or (position.to_beat and allied(position.seat, position.holder)):
        return Move(sight.seat, "pass")
    play = min(plays, key=lambda play: (play.power, play.rank, -len(play.held)))
    cards = pick_cards(sight.you["hand"], play.held)
    return Move(sight.seat, "play", cards=cards, reading=Reading(play.kind, play.faces))


def player_with(weights):
    networks = {name: read_network(weights, name) for name in ("plain", "variants")}

    def choose(sight, seed):
        with mock.patch.object(playing, "load_network", networks.get):
            return bot.choose(sight, seed)

    return choose


def bot_wins(rules, seed, as_landlord, opponent, stopwatch):
    seats = range(rules["players"])
    state = start_round(GAME, rules, seats, seed.to_bytes(32), (), {})
    while state.waiting_for:
        sight = sight_from(GAME, rules, state, seats, state.waiting_for[0])
        is_bot = (sight.seat == state.landlord) == as_landlord
        move = stopwatch.run(bot.choose, sight, seed) if is_bot else opponent(sight, seed)
        state, _ = play_move(GAME, state, move)
    return (state.winner == state.landlord) == as_landlord


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first-seed", type=int, default=0, help="tune on other seeds than 0")
    parser.add_argument("--rival", type=Path, help="a weights.npz for the other side")
    args = parser.parse_args()
    opponent = player_with(args.rival) if args.rival else plain_player
    print_head("rules")
    for name, named in RULE_SETS.items():
        rules, stopwatch = GAME.complete_rules({**named, "landlord": "random"}), Stopwatch()
        deals = [
            [bot_wins(rules, seed, side, opponent, stopwatch) for side in (True, False)]
            for seed in range(args.first_seed, args.first_seed + args.deals)
        ]
        print_row(name, *shares(deals), *stopwatch.cells())


if __name__ == "__main__":
    main()
