"""Name a hand or a play, and say whether it beats another."""

import argparse
from collections.abc import Callable

from cli.commands import CommandError
from cli.terminal.lines import stdin_lines
from cli.terminal.rule_flags import add_game_options, read_rules
from cli.terminal.style import add_style_options, style_for
from cli.terminal.verdicts import verdict_json, verdict_line
from game.catalog import GAMES
from game.referee.interface import Verdict
from game.referee.judging import judge, read_wild
from game.referee.sides import split_question
from game.referee.typed import LONGEST_TEXT, read_faces
from game.refusal import Refusal
from game.text import N_

FLAGS_MAY_INTERRUPT = True  # as in "35 --wild 5 vs 44"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser)
    parser.add_argument(
        "cards",
        nargs="+",
        metavar="CARDS",
        help='such as "10 J Q K A" or "333 4 vs 555 6"; - reads a question a line from stdin',
    )
    parser.add_argument(
        "--wild", metavar="FACE", help="Doudizhu's wild face, or two as in 7,K; sets those rules"
    )
    add_style_options(parser)


def run(args: argparse.Namespace) -> int:
    game, style = GAMES[args.game], style_for(args)
    try:
        ask = _referee_for(args)
    except Refusal as refusal:
        raise CommandError(style.reason(refusal)) from None

    from_stdin = args.cards == ["-"]
    questions = stdin_lines(LONGEST_TEXT) if from_stdin else [(1, " ".join(args.cards))]
    status = 0
    for number, question in questions:
        answer = question if isinstance(question, Refusal) else ask(question)
        if isinstance(answer, Verdict):
            if args.json:
                style.write_json(verdict_json(answer))
            else:
                print(verdict_line(game, answer, style), flush=True)
            continue
        status, reason = 1, style.reason(answer)
        if args.json:
            style.write_json({"error": reason})
        elif from_stdin:
            line = style.say(N_("Line %(number)s: %(reason)s"), number=number, reason=reason)
            print(line, flush=True)
        else:
            raise CommandError(reason)
    return status


def _referee_for(args: argparse.Namespace) -> Callable[[str], Verdict | Refusal]:
    """Checks the flags once, so that a bad one is not reported again for every line."""
    game, named = GAMES[args.game], read_rules(args.rule)
    if args.wild is not None and any(option.key == "wild" for option in game.options):
        named.setdefault("wild", True)
        named.setdefault("second_wild", len(read_faces(args.wild)) > 1)
    rules = game.complete_rules(named)
    wild = read_wild(game, rules, args.wild)

    def ask(question: str) -> Verdict | Refusal:
        try:
            hands = split_question(question, game.referee.hand_size)
            if len(hands) > 2:
                return Refusal("bad_message", N_("Compare two at a time: CARDS vs CARDS."))
            verdict = judge(game, rules, hands, wild)
        except Refusal as refusal:
            return refusal
        if verdict.suits_needed:
            face = verdict.suits_needed[0][1].replace("T", "10")
            template = N_(
                "Only the suits can tell these hands apart. Give the suit of each %(face)s."
            )
            return Refusal("bad_message", template, {"face": face})
        return verdict

    return ask
