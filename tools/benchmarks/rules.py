"""The speed of the rules, beside RLCard where it is installed (`pip install rlcard==1.2.0`).

Run `python -m tools.benchmarks.rules`. Times are CPU time, except the commands' wall time.
Each figure is the median of several passes, and ours take turns with RLCard's.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.catalog import GAMES
from game.doudizhu.faces import faces_of, pick_cards, sort_cards, sort_faces
from game.doudizhu.listing import legal_plays
from game.doudizhu.ranking import _readings
from game.doudizhu.variants import variant_for
from game.match.plan import Plan
from game.match.seating import Tables, seating_for
from game.moves import Move
from game.niu.hands import _best, evaluate
from game.replay import sight_from
from game.shuffle import open_stream, shuffle

MANAGE = Path(__file__).resolve().parents[2] / "manage.py"
DOUDIZHU, NIU = GAMES["doudizhu"], GAMES["niu"]
RULES = DOUDIZHU.complete_rules({"landlord": "random"})
RANKING = variant_for(RULES).ranking
TWO_WILDS = "7K"
COMMANDS = ("deal niu", "deal doudizhu", "judge niu A2345 vs KQ789", "judge doudizhu 33344455")


def cpu_seconds(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def side_by_side(contenders, passes):
    times = [{name: cpu_seconds(work) for name, work in contenders.items()} for _ in range(passes)]
    return {name: median(one[name] for one in times) for name in contenders}


def listing_leads(count, passes):
    random, deck = Random(1), DOUDIZHU.deck(RULES)
    hands = [sort_faces(faces_of(random.sample(deck, 20))) for _ in range(count)]

    def over_hands(lister):
        return lambda: sum(len(lister(hand)) for hand in hands)

    contenders = {"paizhuo": over_hands(lambda hand: legal_plays(RANKING, hand))}
    if find_spec("rlcard"):
        from rlcard.games.doudizhu.judger import DoudizhuJudger

        contenders["rlcard"] = over_hands(DoudizhuJudger.playable_cards_from_hand)
        assert contenders["rlcard"]() == contenders["paizhuo"](), "they list different plays"
    return {name: took / count * 1e6 for name, took in side_by_side(contenders, passes).items()}


def play_ours(random, after_move=None):
    """A whole game through the checks that a room's moves pass, shuffle included."""
    dealt = shuffle(DOUDIZHU.deck(RULES), open_stream(random.randbytes(32)))
    state = DOUDIZHU.start(RULES, (0, 1, 2), *dealt, {})
    while state.waiting_for:
        seat, last = state.waiting_for[0], state.to_beat
        hand = state.hands[seat]
        plays = legal_plays(RANKING, faces_of(hand), last and last.play)
        play = random.choice([*plays, None] if last else plays)
        move = Move(seat, "play", cards=pick_cards(hand, play.held)) if play else Move(seat, "pass")
        if after_move:
            after_move(state, move)
        state, _ = DOUDIZHU.apply(state, move)
    DOUDIZHU.outcome(state)


def play_rlcard(random):
    """RLCard's bare game, without the observations that its environment encodes."""
    from rlcard.games.doudizhu.game import DoudizhuGame

    game = DoudizhuGame()
    game.np_random.seed(random.getrandbits(32))
    state, _ = game.init_game()
    while not game.is_over():
        state, _ = game.step(random.choice(list(state["actions"])))


def self_play(games, passes):
    random = Random(2)
    players = {"paizhuo": play_ours, **({"rlcard": play_rlcard} if find_spec("rlcard") else {})}
    contenders = {
        name: lambda play=play: [play(random) for _ in range(games)]
        for name, play in players.items()
    }
    return {name: games / took for name, took in side_by_side(contenders, passes).items()}


def move_and_views(games, passes):
    """What the rules add to a move on the server: the move, the table and three seats' views."""
    turns, random = [], Random(3)
    for _ in range(games):
        play_ours(random, lambda state, move: turns.append((state, move)))

    def replay():
        for before, move in turns:
            state, _ = DOUDIZHU.apply(before, move)
            DOUDIZHU.public_round(state, False)
            for seat in state.hands:
                DOUDIZHU.public_player(state, seat, False)
                DOUDIZHU.private(state, seat, False)
                DOUDIZHU.actions(state, seat)

    return median(cpu_seconds(replay) for _ in range(passes)) / len(turns) * 1e6


def slowest(judge, selections, cache):
    """The slowest selection in µs, each at its best of three with an empty cache."""

    def once(selection):
        cache.cache_clear()
        return cpu_seconds(judge, selection)

    return max(min(once(selection) for _ in range(3)) for selection in selections) * 1e6


def slowest_judging(count):
    random = Random(4)
    four = variant_for(DOUDIZHU.complete_rules({"players": 4}))
    plays = [
        play.faces for play in legal_plays(RANKING, sort_faces(faces_of(DOUDIZHU.deck(RULES))))
    ]
    with_wilds = [
        "".join(random.sample(faces, len(faces))[wilds:]).replace("7", "8") + "7" * wilds
        for faces in random.choices(plays, k=count)
        for wilds in [random.randint(1, 4)]
    ] + [face + "777" for face in "3AB"]
    large = [faces_of(random.sample(four.deck, random.randint(1, 33))) for _ in range(count)]
    large += ["3456789TJQK" * 3, "345678" * 3 + "9TJQKA" * 2]
    niu_rules = NIU.complete_rules({"jokers": True, "decks": 2, "three_six": True})
    niu_hands = [
        (random.sample(NIU.deck(niu_rules), 5) + ["BJ", "RJ"] * 2)[jokers : jokers + 5]
        for jokers in random.choices(range(4), k=count)
    ]
    return {
        "wilds": slowest(lambda faces: RANKING.readings(faces, "7"), with_wilds, _readings),
        "up to 33 cards": slowest(four.ranking.readings, large, _readings),
        "niu with jokers": slowest(lambda cards: evaluate(cards, niu_rules), niu_hands, _best),
    }


def hands_with_two_wilds(random, count):
    """Of 20 cards, with 7 and K wild. Many wilds beside many faces make the most plays."""
    naturals = [card for card in DOUDIZHU.deck(RULES) if card[0] not in TWO_WILDS]
    wilds = [card for card in DOUDIZHU.deck(RULES) if card[0] in TWO_WILDS]
    for faces in ("345689TJQA2B", "3456889TTJQA", "33445566889T", "333444555666"):
        yield (*pick_cards(naturals, faces), *wilds)
    for held in random.choices(range(5, 9), k=count):
        yield (*random.sample(naturals, 20 - held), *random.sample(wilds, held))


def slowest_with_two_wilds(count, kickers):
    """In ms: judging a hand or any part of it, and the hint for a landlord who leads from it."""
    rules = RULES | {"wild": True, "second_wild": True, "kickers": kickers}
    random, deck, ranking = Random(5), DOUDIZHU.deck(rules), variant_for(rules).ranking
    hands = list(hands_with_two_wilds(random, count))
    opening = DOUDIZHU.start(rules, (0, 1, 2), deck, open_stream(b""), {})
    landlord = opening.landlord

    def sight_with(hand):
        rest = [card for card in deck if card not in hand]
        held = {landlord: hand, (landlord + 1) % 3: rest[:17], (landlord + 2) % 3: rest[17:]}
        state = replace(
            opening,
            hands={seat: sort_cards(cards) for seat, cards in held.items()},
            bottom=hand[:3],
            wild=TWO_WILDS,
        )
        return sight_from(DOUDIZHU, rules, state, (0, 1, 2), landlord)

    selections = [faces_of(hand[-size:]) for hand in hands for size in range(1, 21)]
    judging = slowest(lambda faces: ranking.readings(faces, TWO_WILDS), selections, _readings)
    hint = slowest(lambda sight: DOUDIZHU.advise(sight), map(sight_with, hands), _readings)
    return {f"judging, {kickers} kickers": judging / 1e3, f"a hint, {kickers} kickers": hint / 1e3}


def command_seconds(command, passes):
    """With Python's bytecode cached, as it is in any installed copy."""

    def once(env):
        began = time.perf_counter()
        arguments = [sys.executable, MANAGE, *command.split()]
        subprocess.run(arguments, check=True, capture_output=True, env=env)
        return time.perf_counter() - began

    with TemporaryDirectory() as bytecode:
        env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
        once(env)
        return median(once(env) for _ in range(passes))


def slowest_seating(people: int, stages: int) -> float:
    """In ms, over the stages of a mixed match at tables of three."""
    plan, names = Plan(stages, deals=1), [str(number) for number in range(people)]
    earlier: list[Tables] = []
    slowest = 0.0
    for seed in range(stages):
        began = time.process_time()
        earlier.append(seating_for(plan, names, 3, earlier, seed))
        slowest = max(slowest, time.process_time() - began)
    return slowest * 1000


def measure(size, passes):
    return {
        "leads of a 20-card hand, µs": listing_leads(10 * size, passes),
        "random self-play, games a second": self_play(size, passes),
        "a move and its views, µs": {"paizhuo": move_and_views(size, passes)},
        "slowest selection to judge, µs": slowest_judging(10 * size),
        "slowest hand with two wilds, ms": {
            **slowest_with_two_wilds(size // 10, "strict"),
            **slowest_with_two_wilds(size // 10, "loose"),
        },
        "slowest seating, ms": {"120 people": slowest_seating(120, min(size, 20))},
        "start to finish, s": {command: command_seconds(command, passes) for command in COMMANDS},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="only see that it works")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    results = measure(size=5, passes=1) if args.quick else measure(size=200, passes=5)
    if args.json:
        print(json.dumps(results))
        return
    for title, figures in results.items():
        print(title)
        for name, figure in figures.items():
            print(f"  {name:<28}{figure:10.{3 if figure < 10 else 0}f}")
        if "rlcard" in figures:
            ratio = figures["paizhuo"] / figures["rlcard"]
            print(f"  {'times as fast':<28}{ratio if 'a second' in title else 1 / ratio:10.1f}")


if __name__ == "__main__":
    main()
