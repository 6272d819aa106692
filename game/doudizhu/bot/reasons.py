"""Why the bot makes a choice, in a sentence. Each is checked against the position.

The network gives no reasons, so these name the plainest fact that speaks for its choice.
"""

from game.doudizhu.bot.partner import is_free_bomb, shields_partner
from game.doudizhu.bot.position import LANDLORD, Choice, Position, allied, without
from game.doudizhu.bot.splitting import plays_left_after
from game.doudizhu.bot.sure_win import find_sure_win
from game.doudizhu.faces import RANKS, count_wilds
from game.doudizhu.plays import Play
from game.interface import Reason
from game.text import N_

CANNOT_BEAT = N_("Pass: nothing in your hand beats that.")
PARTNERS = N_("Pass: that is your partner's.")
SAVE_BOMB = N_("Pass: only a bomb would beat that. Save it for later.")
SAVE_HIGH = N_("Pass: beating that would cost a high card.")
SAVE_SHAPES = N_("Pass: beating that would break up cards that go together.")
SAVE_EITHER = N_("Pass: beating that would cost a high card, or break up cards that go together.")
SAVE_WILD = N_("Pass: beating that would cost a wild card.")
PARTNER_TO_COME = N_("Pass: your partner has yet to answer that, and you keep your cards.")
WAIT = N_("Pass, and keep your answer for later. They still have %(count)s to play.")

GOES_OUT = N_("This wins the round.")
SURE_BOMB = N_("No opponent can stop you now, and a bomb raises the points.")
SURE_WIN = N_("No opponent can beat this, or stop you from going out.")
SHIELD = N_("The landlord might go out on your partner's play. This makes it harder.")
FREE_BOMB = N_("No opponent can beat this, and it raises the points.")
ONE_PLAY_LEFT = N_("After this, you can go out in one play.")
FEED = N_("Your partner has one card left, and may go out on this.")
NO_SINGLE = N_("An opponent has one card left, and cannot follow this.")
BLOCK = N_("An opponent has one card left, so play your highest.")
UNBEATABLE = N_("No opponent can beat this.")
STOP = N_("They are close to going out, so do not let them keep the lead.")
CHEAPEST = N_("This is the lowest play that beats it.")
CHEAPEST_TIDY = N_("Every lower answer would break up cards that go together.")
GUARD = N_("An opponent plays next, and this is harder to beat than your lowest answer.")
MANY = N_("This gets rid of %(count)s cards at once.")
LOWEST = N_("While you lead, get rid of your lowest card.")
TIDY = N_("This splits no pair or trio, and leaves you fewer plays to make.")
BOMB = N_("Only a higher bomb can beat this and take the lead from you.")
KEEPS_HIGHER = N_("You keep a higher play of this kind, which may win the lead back.")
FEW_HIGHER = N_("Higher cards that you have not seen: %(count)s out of %(unseen)s.")
PLAYS_LEFT = N_("After this, the rest of your hand can go in %(count)s plays.")

_HIGH = RANKS["A"]
_CLOSE = 3  # cards to go
_MANY = 4  # cards in a play


def reason_for(position: Position, choice: Choice) -> Reason:
    plays = position.plays(position.hand, position.to_beat)
    if choice is None:
        template = _to_pass(position, plays)
        return Reason(template, {"count": position.to_go(position.holder)})
    found = (
        _to_finish(position, choice)
        or _against_last_cards(position, choice)
        or _to_tidy_up(position, choice, plays)
    )
    return Reason(found, {"count": len(choice.held)}) if found else _by_counting(position, choice)


def _to_pass(position: Position, plays: list[Play]) -> str:
    if position.partner_holds:
        return PARTNERS
    if not plays:
        return CANNOT_BEAT
    ordinary = [play for play in plays if not play.power]
    if not ordinary:
        return SAVE_BOMB
    if all(count_wilds(play.held, position.wild) for play in ordinary):
        return SAVE_WILD
    low = [play for play in ordinary if max(map(RANKS.__getitem__, play.held)) < _HIGH]
    if not low:
        return SAVE_HIGH
    if position.holds_wilds or _tidy_among(position, low):
        return PARTNER_TO_COME if LANDLORD < position.seat < position.players - 1 else WAIT
    return SAVE_EITHER if _tidy_among(position, ordinary) else SAVE_SHAPES


def _to_finish(position: Position, play: Play) -> str | None:
    if position.goes_out(play):
        return GOES_OUT
    if find_sure_win(position, [play]):
        return SURE_BOMB if position.factor(play) > 1 else SURE_WIN
    if shields_partner(position, play):
        return SHIELD
    if is_free_bomb(position, play):
        return FREE_BOMB
    return ONE_PLAY_LEFT if position.leaves_one_play(play) else None


def _against_last_cards(position: Position, play: Play) -> str | None:
    on_one_card = [
        seat for seat, count in enumerate(position.counts) if count == 1 and seat != position.seat
    ]
    is_single, leads = play.kind == "single", position.to_beat is None
    if any(not allied(seat, position.seat) for seat in on_one_card):
        if leads and not is_single:
            return NO_SINGLE
        if is_single and play.held == position.hand[-1]:
            return BLOCK
    elif on_one_card and leads and _is_easy_single(position, play):
        return FEED
    if not position.may_be_beaten(play):
        return UNBEATABLE
    if not (leads or position.partner_holds) and position.to_go(position.holder) <= _CLOSE:
        return STOP
    return None


def _is_easy_single(position: Position, play: Play) -> bool:
    """The hand's lowest card, with a higher one that a partner may hold."""
    is_lowest = play.held == position.hand[0]
    return is_lowest and any(RANKS[face] > play.rank for face in position.unplaced)


def _to_tidy_up(position: Position, play: Play, plays: list[Play]) -> str | None:
    if position.to_beat:
        lower = [other for other in plays if play.beats(other)]
        if not lower:
            return CHEAPEST
        if not (play.power or position.holds_wilds or _tidy_among(position, lower)):
            return CHEAPEST_TIDY
        if not (play.power or allied(position.seat, (position.seat + 1) % position.players)):
            return GUARD
    elif len(play.held) >= _MANY and not play.power:
        return MANY
    elif position.hand[0] in play.held:
        return LOWEST
    if play.power:
        return BOMB
    splits_no_face = all(position.hand.count(face) == play.held.count(face) for face in play.held)
    if splits_no_face and not position.holds_wilds and _tidy_among(position, [play]):
        return TIDY
    kept = position.plays(without(position.hand, play.held), play)
    return KEEPS_HIGHER if any(not other.power for other in kept) else None


def _by_counting(position: Position, play: Play) -> Reason:
    """For a play with nothing plainer in its favour: what it leaves, or what may beat it."""
    left = plays_left_after(position, [None, play])
    if 1 < left[play] < left[None] and not position.holds_wilds:
        return Reason(PLAYS_LEFT, {"count": left[play]})
    top = max(RANKS[face] for face in play.faces if play.faces.count(face) == _width(play))
    higher = sum(RANKS[face] > top for face in position.unseen)
    return Reason(FEW_HIGHER, {"count": higher, "unseen": len(position.unseen)})


def _width(play: Play) -> int:
    """How many cards of each face its body has."""
    return play.faces.count(play.faces[0])


def _tidy_among(position: Position, plays: list[Play]) -> bool:
    """Whether any of them leaves a hand that needs fewer plays than it does now."""
    left = plays_left_after(position, [None, *plays])
    return any(left[play] < left[None] for play in plays)
