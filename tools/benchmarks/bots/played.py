"""Rounds of Doudizhu between bots, kept on disk so that they can be judged again cheaply.

Delete `build/played` after a change to the bots or the rules.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.doudizhu import Doudizhu, bot, turns
from game.doudizhu.bot.position import choice_in, position_from
from game.doudizhu.faces import faces_of, pick_cards
from game.doudizhu.listing import can_beat, legal_plays
from game.doudizhu.scoring import DEAD_DEALS
from game.doudizhu.state import Round
from game.doudizhu.variants import variant_for
from game.interface import LEVELS, Carried, Sight
from game.moves import Move
from game.options import RuleValues
from game.replay import sight_from, start_round
from tools.benchmarks.bots.figures import Player

FOLDER = Path(__file__).parents[3] / "build/played"
GAME = Doudizhu()
PRESETS = {preset.key: GAME.complete_rules(preset.rules) for preset in GAME.presets}
PRESETS["two_and_wild"] = PRESETS["two"] | {"wild": True}
REDEAL_SEEDS = 1 << 40  # added to the seed of a deal that nobody wanted


class Played(Struct, frozen=True):
    rules: RuleValues
    players: tuple[str, ...]  # by seat, as `PLAYERS` names them
    seed: int
    carried: Carried
    moves: tuple[Move, ...]

    def opening(self) -> Round:
        seats = range(len(self.players))
        return start_round(GAME, self.rules, seats, self.seed.to_bytes(32), (), self.carried)

    def unwanted(self) -> Iterator["Played"]:
        """The deals before this one, in which everyone passed."""
        for count, seed in enumerate(range(self.seed % REDEAL_SEEDS, self.seed, REDEAL_SEEDS)):
            deal = Played(self.rules, self.players, seed, {DEAD_DEALS: count} if count else {}, ())
            state = deal.opening()
            while state.waiting_for:
                state, _ = turns.apply(state, turns.timeout_move(state, state.waiting_for[0]))
            yield replace(deal, moves=state.moves)


def always_passes(sight: Sight, seed: int) -> Move:
    if sight.phase == "playing" and {"type": "pass"} in sight.actions:
        return Move(sight.seat, "pass")
    return never_bids(sight, seed)


def never_bids(sight: Sight, seed: int) -> Move:
    if sight.phase == "bidding":
        return Move(sight.seat, sight.actions[0]["type"], sight.actions[0]["choices"][0])
    return bot.choose(sight, seed, "normal")


def always_bids_three(sight: Sight, seed: int) -> Move:
    if sight.phase == "bidding":
        return Move(sight.seat, "bid", 3)
    return bot.choose(sight, seed, "normal")


def hoards_bombs(sight: Sight, seed: int) -> Move:
    """It answers with a bomb only to go out."""
    move = bot.choose(sight, seed, "normal")
    play = choice_in(move, variant_for(sight.rules).ranking, sight.round["wilds"] or None)
    if play and play.power and len(play.held) < len(sight.you["hand"]):
        return always_passes(sight, seed)
    return move


def plays_at_random(sight: Sight, seed: int) -> Move:
    """Bids as the easy bot does, and then makes any legal play. It passes only when it must."""
    if sight.phase != "playing":
        return bot.choose(sight, seed, "easy")
    position = position_from(sight)
    plays = legal_plays(position.ranking, position.hand, position.to_beat, position.wild)
    play = Random(f"{seed} {len(sight.moves)}").choice(plays)
    reading = position.ranking.reading_to_state(play, position.wild)
    return Move(sight.seat, "play", cards=pick_cards(sight.you["hand"], play.held), reading=reading)


HABITS: dict[str, Player] = {
    "always passes": always_passes,
    "never bids": never_bids,
    "always bids 3": always_bids_three,
    "hoards bombs": hoards_bombs,
}
PLAYERS: dict[str, Player] = {
    **{level: partial(bot.choose, level=level) for level in LEVELS},
    **HABITS,
    "random": plays_at_random,
}


def play(rules: RuleValues, players: tuple[str, ...], seed: int, carried: Carried) -> Played:
    """A deal that nobody wants is dealt again, as in a room."""
    state, seats = Played(rules, players, seed, carried, ()).opening(), range(len(players))
    while (outcome := GAME.outcome(state)) is None:
        seat, last = state.waiting_for[0], state.to_beat
        hand = faces_of(state.hands[seat])
        if last and not can_beat(state.variant.ranking, hand, last.play, state.wild):
            move = Move(seat, "pass")
        else:
            move = PLAYERS[players[seat]](
                sight_from(GAME, rules, state, seats, seat), seed * 4 + seat
            )
        state, _ = turns.apply(state, move)
    if outcome.redeal:
        return play(rules, players, seed + REDEAL_SEEDS, outcome.carried)
    return Played(rules, players, seed, carried, state.moves)


def played(
    name: str, rules: RuleValues, tables: Sequence[tuple[int, tuple[str, ...]]]
) -> Iterator[Played]:
    """A round for each seed and its players. Those that the file of this name lacks are played."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    with (FOLDER / f"{name.replace(' ', '-')}.jsonl").open("a+b") as file:
        file.seek(0)
        kept = file.readlines()[: len(tables)]
        yield from (msgspec.json.decode(line, type=Played) for line in kept)
        for seed, players in tables[len(kept) :]:
            round_ = play(rules, players, seed, {})
            file.write(msgspec.json.encode(round_) + b"\n")
            file.flush()
            yield round_


def mixed_rounds(preset: str, count: int) -> Iterator[Played]:
    """Rounds with a level drawn for every seat."""
    rules = PRESETS[preset]
    levels = (Random(seed).choices(LEVELS, k=int(rules["players"])) for seed in range(count))
    return played(preset, rules, list(enumerate(map(tuple, levels))))
