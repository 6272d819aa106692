"""Deal a game in the terminal, with the same shuffle as the table."""

import argparse
import os
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from msgspec.structs import asdict

from cli.commands import CommandError
from cli.terminal.deals import printer_for
from cli.terminal.rule_flags import add_game_options, read_rules
from cli.terminal.style import Style, add_style_options, style_for
from game.catalog import GAMES
from game.interface import Game
from game.options import RuleValues
from game.refusal import Refusal
from game.shuffle import SECRET_BYTES, open_stream, shuffle
from game.text import N_

USUAL_PLAYERS = 4
MOST_ROUNDS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument(
        "--players", type=int, metavar="N", help="how many to deal to (niu: 4; doudizhu: 3)"
    )
    parser.add_argument("--rounds", type=int, default=1, metavar="N", help="how many deals")
    parser.add_argument("--seed", metavar="TEXT", help="the same text gives the same deals")
    parser.add_argument("--numbers", action="store_true", help="write cards as 1 to 54")
    add_style_options(parser)


def run(args: argparse.Namespace) -> int:
    game, style = GAMES[args.game], style_for(args, numbers=args.numbers)
    try:
        rules = _rules(game, args)
        seats = range(_player_count(game, rules, args.players))
    except Refusal as refusal:
        raise CommandError(style.reason(refusal)) from None
    if not 1 <= args.rounds <= MOST_ROUNDS:
        raise CommandError(style.say(N_("--rounds must be 1 to %(most)s."), most=MOST_ROUNDS))

    printer = printer_for(game, style)
    rules |= printer.forced_rules
    for number, secret in enumerate(_secrets(args.seed, args.rounds), start=1):
        state = game.start(rules, seats, *shuffle(game.deck(rules), open_stream(secret)), {})
        table = asdict(game.public_round(state, ended=True))
        players = [asdict(game.public_player(state, seat, ended=True)) for seat in seats]
        if args.json:
            style.write_json(printer.as_json(table, players))
        else:
            heading = _heading(style, number) if args.rounds > 1 else []
            print("\n".join([*heading, *printer.as_text(table, players)]))
    if not args.json:
        for line in printer.closing_lines():
            print(line)
    return 0


def _rules(game: Game[Any], args: argparse.Namespace) -> RuleValues:
    named = read_rules(args.rule)
    # Where the count is itself a rule, `--players` sets it.
    if args.players is not None and any(option.key == "players" for option in game.options):
        named.setdefault("players", args.players)
    return game.complete_rules(named)


def _player_count(game: Game[Any], rules: RuleValues, asked: int | None) -> int:
    allowed = game.player_counts(rules)
    if asked is None:
        return USUAL_PLAYERS if USUAL_PLAYERS in allowed else allowed[0]
    if asked not in allowed:
        counts = f"{allowed[0]}-{allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise Refusal(
            "bad_message",
            N_("These rules deal to %(counts)s players, not %(asked)s."),
            {"counts": counts, "asked": asked},
        )
    return asked


def _secrets(seed: str | None, rounds: int) -> Iterator[bytes]:
    material = os.urandom(SECRET_BYTES) if seed is None else seed.encode(errors="surrogateescape")
    for _ in range(rounds):
        material = sha256(material).digest()
        yield material


def _heading(style: Style, number: int) -> list[str]:
    title = style.say(N_("Round %(number)s"), number=number)
    return ["", title] if number > 1 else [title]
