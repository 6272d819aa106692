"""Hints, and verdicts on moves that were made. Both go by what one seat can see."""

from msgspec.structs import replace

from game.cards import Cards
from game.doudizhu.bidding import BIDS
from game.doudizhu.bot import bidding, move_for
from game.doudizhu.bot.playing import losses, rank_plays
from game.doudizhu.bot.position import Choice, Position, Worth, choice_in, position_from
from game.doudizhu.bot.reasons import reason_for
from game.doudizhu.bot.sure_win import find_sure_win
from game.doudizhu.critic.unseen import expected_after, guess_after
from game.doudizhu.faces import pick_cards, sort_cards, sort_faces
from game.doudizhu.scoring import double_factor
from game.interface import ADVICE_SEED, BEST_FEW, Advice, Rating, Sight, Verdict
from game.moves import Move

_LEAST_DOUBT = 0.01  # an estimate is never 0 or 1; only a proven win is certain


def advise(sight: Sight, made: Move | None = None) -> Advice:
    if sight.phase != "playing":
        advice = bidding.advise(sight)
        is_answer = made and made.type == advice.move.type
        return replace(advice, verdict=_on_answer(sight, made)) if made and is_answer else advice
    position = position_from(sight)
    ranked = rank_plays(position, ADVICE_SEED)
    options: dict[Cards, Cards] = {}  # cards with wilds can be several plays, and are listed once
    for play in filter(None, ranked):
        cards = pick_cards(sight.you["hand"], play.held)
        options.setdefault(sort_cards(cards), cards)
    had_choice = made and made.type in ("play", "pass") and len(ranked) > 1
    return Advice(
        move_for(sight, position, ranked[0]),
        passes=ranked[0] is None,
        why=reason_for(position, ranked[0]),
        options=tuple(options.values()),
        verdict=_on_turn(sight, position, ranked, made) if made and had_choice else None,
    )


def _on_answer(sight: Sight, made: Move) -> Verdict:
    rated = [
        Rating(answer.move, _in_doubt(answer.chance), answer.points)
        for answer in bidding.rank_answers(sight)
    ]
    own = next(rating for rating in rated if rating.move.choice == made.choice)
    return Verdict(tuple(rated[:BEST_FEW]), own, _points_at_stake(sight))


def _on_turn(sight: Sight, position: Position, ranked: list[Choice], made: Move) -> Verdict:
    """The bot knows only how choices differ, so the critic says what the best one is worth."""
    choices, stake = ranked[:BEST_FEW], _points_at_stake(sight)
    if _is_sure_win(position, choices[0]):
        top = Worth(1, guess_after(sight, position, choices[0], ADVICE_SEED).points_if_won)
    else:
        top = expected_after(sight, position, choices[0], ADVICE_SEED)

    def rated(choice: Choice, loss: Worth, above: Rating | None) -> Rating:
        chance, points = top.chance - loss.chance, top.points - stake * loss.points
        # The bot's order rests on more than these estimates, so it has the last word.
        if above:
            chance, points = min(chance, above.chance), min(points, above.points)
        if _is_sure_win(position, choice) and (not above or above.chance == 1):
            return Rating(move_for(sight, position, choice), 1, max(points, stake))
        return Rating(move_for(sight, position, choice), _in_doubt(chance), points)

    best: list[Rating] = []
    for choice, loss in zip(choices, losses(position, choices, ADVICE_SEED), strict=True):
        best.append(rated(choice, loss, best[-1] if best else None))
    own = choice_in(made, position.ranking, position.wild)
    for choice, rating in zip(choices, best, strict=True):
        if _gist(choice) == _gist(own):
            return Verdict(tuple(best), rating, stake)
    _, loss = losses(position, [choices[0], own], ADVICE_SEED)
    return Verdict(tuple(best), replace(rated(own, loss, best[-1]), move=made), stake)


def _is_sure_win(position: Position, choice: Choice) -> bool:
    return choice is not None and find_sure_win(position, [choice]) is not None


def _in_doubt(chance: float) -> float:
    return min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT)


def _gist(choice: Choice) -> object:
    return choice and (choice.kind, choice.rank, sort_faces(choice.held))


def _points_at_stake(sight: Sight) -> int:
    """What the seat would win or lose if the round ended now; in the bidding, at the top bid."""
    landlord = sight.seat if sight.phase == "bidding" else sight.round["landlord"]
    doubles = {seat: double_factor(player["double"]) for seat, player in sight.players.items()}
    peasants = [seat for seat in doubles if seat != landlord and sight.seat in (seat, landlord)]
    each: int = (sight.round["stake"] or BIDS[-1]) * sight.round["multiplier"] * doubles[landlord]
    return each * sum(doubles[seat] for seat in peasants)
