"""How a round goes on: the deal, and what each move changes."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.cards import Cards
from game.doudizhu.bidding import Auction
from game.doudizhu.checks import hand_without, offers, verify_offered, verify_play
from game.doudizhu.dealing import DEALS, draw_wilds
from game.doudizhu.faces import pick_cards, sort_cards
from game.doudizhu.state import Laid, Round
from game.doudizhu.variants import variant_for
from game.moves import Move
from game.options import RuleValues
from game.shuffle import Stream

MOST_DEAD_DEALS = 2


def start(
    rules: RuleValues, seats: Sequence[int], deck: Cards, stream: Stream, dead_deals: int
) -> Round:
    variant = variant_for(rules)
    dealt, bottom, stream = DEALS[str(rules["shuffle"])](variant, seats, deck, stream)
    first, stream = stream.below(len(seats))
    state = Round(
        rules,
        variant,
        order=(*seats[first:], *seats[:first]),
        dealt=dealt,
        hands={seat: sort_cards(cards) for seat, cards in dealt.items()},
        bottom=bottom,
        stream=stream,
        dead_deals=dead_deals,
        auction=Auction(asked=None, leader=None),
        wild=draw_wilds(variant, stream)[1] if rules["second_wild"] else None,
    )
    return _go_on_bidding(state)


def apply(state: Round, move: Move) -> tuple[Round, Move]:
    verify_offered(state, move)
    if move.type == "play":
        return _play(state, move)
    return _PLAIN_MOVES[move.type](state, move), move


def timeout_move(state: Round, seat: int) -> Move:
    if state.phase != "playing":
        action = offers(state, seat)[0]
        return Move(seat, action.type, choice=0 if action.type == "bid" else False)
    if state.to_beat:
        return Move(seat, "pass")
    return Move(seat, "play", cards=state.hands[seat][:1])


def _answer(state: Round, move: Move) -> Round:
    answers = {**state.answers, move.seat: move}
    return _go_on_bidding(
        replace(state, moves=(*state.moves, move), answers=answers, turn=state.turn + 1)
    )


def _go_on_bidding(state: Round) -> Round:
    procedure = state.variant.procedures[str(state.rules["landlord"])]
    auction = procedure(state.order, state.moves)
    if auction.asked is not None:
        return replace(state, auction=auction, waiting_for=(auction.asked,))
    if auction.leader is not None:
        return _settle(state, auction, auction.leader)
    if state.dead_deals < MOST_DEAD_DEALS:
        return replace(state, auction=auction, phase="done", waiting_for=())
    return _settle(state, Auction(asked=None, leader=state.order[0]), state.order[0])


def _settle(state: Round, auction: Auction, landlord: int) -> Round:
    wild = None
    if state.rules["wild"]:
        wild = draw_wilds(state.variant, state.stream)[0] + (state.wild or "")
    doubling = state.rules["doubling"]
    return replace(
        state,
        auction=auction,
        landlord=landlord,
        hands={**state.hands, landlord: sort_cards(state.hands[landlord] + state.bottom)},
        wild=wild,
        handicap=state.variant.handicap(auction, str(state.rules["landlord"])),
        phase="doubling" if doubling else "playing",
        waiting_for=tuple(state.hands) if doubling else (landlord,),
    )


def _double(state: Round, move: Move) -> Round:
    state = replace(
        state,
        moves=(*state.moves, move),
        doubles={**state.doubles, move.seat: move.choice or False},
        waiting_for=tuple(seat for seat in state.waiting_for if seat != move.seat),
    )
    if state.waiting_for:
        return state
    return replace(state, phase="playing", waiting_for=(state.landlord,), turn=state.turn + 1)


def _show(state: Round, move: Move) -> Round:
    return replace(state, moves=(*state.moves, move), open_hand=True)


def _concede(state: Round, move: Move) -> Round:
    """A peasant's offer stands to the end, and the play goes on until all have made it."""
    seat = move.seat
    state = replace(state, moves=(*state.moves, move), conceded=(*state.conceded, seat))
    if state.has_conceded(seat):
        winner = next(other for other in state.hands if other not in state.side_of(seat))
        return replace(state, phase="done", waiting_for=(), winner=winner, turn=state.turn + 1)
    # An awaited seat still has to play, and a bot is asked again only in a new turn.
    return replace(state, turn=state.turn + (seat in state.waiting_for))


def _pass(state: Round, move: Move) -> Round:
    following = state.seat_after(move.seat)
    all_passed = state.to_beat is None or state.to_beat.seat == following
    return replace(
        state,
        moves=(*state.moves, move),
        latest={**state.latest, move.seat: None},
        to_beat=None if all_passed else state.to_beat,
        in_first_trick=state.in_first_trick and not all_passed,
        waiting_for=(following,),
        turn=state.turn + 1,
    )


def _play(state: Round, move: Move) -> tuple[Round, Move]:
    seat, cards = move.seat, move.cards or ()
    hand = hand_without(state.hands[seat], cards)
    play = verify_play(state, cards, move.reading)
    laid = Laid(seat, pick_cards(cards, play.held), play)
    reading = state.variant.ranking.reading_to_state(play, state.wild)
    move = Move(seat, "play", cards=laid.cards, reading=reading, by=move.by)
    state = replace(
        state,
        moves=(*state.moves, move),
        hands={**state.hands, seat: hand},
        plays=(*state.plays, laid),
        played=state.played + "".join(laid.cards),
        bombs=(*state.bombs, play) if play.power else state.bombs,
        latest={**state.latest, seat: laid},
        to_beat=laid,
        waiting_for=(state.seat_after(seat),),
        turn=state.turn + 1,
    )
    if len(hand) <= (0 if seat == state.landlord else state.handicap):
        state = replace(state, phase="done", waiting_for=(), winner=seat)
    return state, move


_PLAIN_MOVES = {
    "bid": _answer,
    "rob": _answer,
    "double": _double,
    "show": _show,
    "pass": _pass,
    "concede": _concede,
}
