"""Answer Doudizhu positions, one JSON object a line, with the bot's move."""

import argparse
import os

import msgspec

from cli.terminal.language import Translate, add_language_option, translator
from cli.terminal.lines import stdin_lines
from cli.terminal.output import write_json
from game.interface import LEVELS, Level
from game.refusal import Refusal
from game.spelling import plain_word
from game.text import N_

_LONGEST_LINE = 20_000  # the longest round, spaced out, takes about 6,000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'Each line is like {"seat": 1, "landlord": 0, "hand": [...], "bottom": [...], "plays": '
        '[{"seat": 0, "cards": ["3D"]}]} and is answered by {"cards": [...]}. No cards is a pass.'
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="for the bot's random choices (default: 0)"
    )
    parser.add_argument(
        "--level",
        type=plain_word,
        choices=LEVELS,
        default="strong",
        help="how well the bot plays (default: strong)",
    )
    add_language_option(parser)


def run(args: argparse.Namespace) -> int:
    # The networks are so small that more threads only slow them. NumPy reads this on import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    translate, status = translator(args.lang), 0
    for _, line in stdin_lines(_LONGEST_LINE):
        answer = _answer(line, args.seed, args.level, translate)
        write_json(answer)
        if "error" in answer:
            status = 1
    return status


def _answer(
    line: str | Refusal, seed: int, level: Level, translate: Translate
) -> dict[str, object]:
    from game.doudizhu.bot import choose
    from game.doudizhu.bot.question import ImpossibleTurn, as_written, read_question, sight_for

    if isinstance(line, Refusal):
        return {"error": line.message(translate)}
    try:
        question = read_question(line)
        sight = sight_for(question)
    except (msgspec.DecodeError, RecursionError) as error:
        return {"error": translate(N_("That is not a position: %(reason)s")) % {"reason": error}}
    except Refusal as refusal:
        return {"error": refusal.message(translate)}
    except ImpossibleTurn as turn:
        values = {"number": turn.number, "reason": turn.refusal.message(translate)}
        return {"error": translate(N_("Turn %(number)s cannot have happened: %(reason)s")) % values}
    return {"cards": as_written(choose(sight, seed, level).cards or (), question)}
