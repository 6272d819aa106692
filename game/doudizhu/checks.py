"""What a seat may do. `offers` is behind both the buttons and the refusals."""

from game.cards import Cards
from game.doudizhu.bidding import BIDS
from game.doudizhu.faces import faces_of
from game.doudizhu.plays import Play
from game.doudizhu.ranking import same_reading
from game.doudizhu.state import Round
from game.moves import Action, Move, Reading
from game.options import RuleValues
from game.refusal import Refusal
from game.text import N_

YES_OR_NO = (False, True)
SUPER_DOUBLE = 4
DOUBLES = (*YES_OR_NO, SUPER_DOUBLE)

_NO_SUCH_CHOICE = {
    "bid": N_("Bid more than %(bid)s, or pass."),
    "double": N_("This table does not play with super doubling."),
}
_PLAY_REFUSALS = {
    "not_your_cards": N_("Those cards are not in your hand."),
    "no_combination": N_("Those cards do not make a play."),
    "another_kind": N_("Follow with the same kind and number of cards, or play a bomb."),
    "too_low": N_("That is too low to beat the last play."),
    "no_such_reading": N_("Those cards cannot be read that way."),
}


def offers(state: Round, seat: int) -> list[Action]:
    """The types of move that are open to a seat now, with their choices."""
    actions = _turn_offers(state) if seat in state.waiting_for else []
    if seat == state.landlord and not (state.plays or state.open_hand) and state.rules["open_hand"]:
        actions.append(Action("show"))
    if state.phase == "playing" and state.rules["concede"] and seat not in state.conceded:
        actions.append(Action("concede"))
    return actions


def doubles_under(rules: RuleValues) -> tuple[bool | int, ...]:
    return DOUBLES if rules["super_doubling"] else YES_OR_NO


def _turn_offers(state: Round) -> list[Action]:
    if state.phase == "playing":
        return [Action("play"), Action("pass")] if state.to_beat else [Action("play")]
    if state.phase == "doubling":
        return [Action("double", doubles_under(state.rules))]
    if state.rules["landlord"] == "rob":
        return [Action("rob", YES_OR_NO)]
    return [Action("bid", (0, *BIDS[state.auction.stake + 1 :]))]


def verify_offered(state: Round, move: Move) -> None:
    for action in offers(state, move.seat):
        if action.type == move.type:
            if action.choices and move.choice not in action.choices:
                raise Refusal(
                    "bad_message", _NO_SUCH_CHOICE[move.type], {"bid": state.auction.stake}
                )
            return
    raise Refusal("not_allowed", _why_not(state, move))


def _why_not(state: Round, move: Move) -> str:
    if move.type == "show":
        if not state.rules["open_hand"]:
            return N_("This table does not play with an open hand.")
        return N_("Only the landlord may show, once, before the first play.")
    if move.type == "concede":
        if not state.rules["concede"]:
            return N_("This table does not let anyone give up.")
        return N_("You can give up only once, and only during the play.")
    if move.type == "double" and state.phase == "doubling":
        return N_("You have already chosen.")
    if move.seat not in state.waiting_for:
        return N_("It is not your turn.")
    if move.type == "pass" and state.phase == "playing":
        return N_("You lead, so you cannot pass.")
    return N_("That move is not open at this point of the round.")


def hand_without(hand: Cards, cards: Cards) -> Cards:
    """What is left after a play. Refuses cards that the hand does not hold."""
    left = list(hand)
    try:
        for card in cards:
            left.remove(card)
    except ValueError:
        raise _illegal("not_your_cards") from None
    return tuple(left)


def verify_play(state: Round, cards: Cards, reading: Reading | None) -> Play:
    """The one play that a seat's own cards make now."""
    ranking = state.variant.ranking
    plays = ranking.readings(faces_of(cards), state.wild)
    if not plays:
        raise _illegal("no_combination")
    if reading:
        plays = _those_named(state, plays, reading)
    if state.to_beat:
        plays = _those_beating(plays, state.to_beat.play)
    if len(plays) > 1:
        raise Refusal(
            "ambiguous_play",
            N_("Those cards can be read in more than one way. Choose one."),
            details={"readings": [Reading(play.kind, play.faces) for play in plays]},
        )
    return plays[0]


def _those_named(state: Round, plays: tuple[Play, ...], reading: Reading) -> tuple[Play, ...]:
    ranking, kind, faces = state.variant.ranking, reading.kind, reading.faces
    named = [play for play in plays if same_reading(ranking, play, kind, faces, state.wild)]
    if not named:
        raise _illegal("no_such_reading")
    # With loose kickers, 33334444 is either face carrying the other. The body is named first.
    return tuple([play for play in named if play.faces[0] == faces[0]] or named)


def why_not_beating(play: Play, last: Play) -> str | None:
    if play.beats(last):
        return None
    is_like = play.meets(last) and bool(play.power) == bool(last.power)
    return "too_low" if is_like else "another_kind"


def _those_beating(plays: tuple[Play, ...], last: Play) -> tuple[Play, ...]:
    if higher := [play for play in plays if play.beats(last)]:
        return tuple(higher)
    reasons = {why_not_beating(play, last) for play in plays}
    raise _illegal("too_low" if "too_low" in reasons else "another_kind")


def _illegal(reason: str) -> Refusal:
    return Refusal("illegal_play", _PLAY_REFUSALS[reason], details={"reason": reason})
