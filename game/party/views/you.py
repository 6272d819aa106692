"""`you`: what one browser alone sees."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from game.cards import Cards
from game.interface import Private, Side
from game.moves import Action
from game.party.commands import offered_commands
from game.party.commands.audience import Predict
from game.party.commands.base import Sender
from game.party.commands.play import with_hint
from game.party.draft import named_member
from game.party.matches import skill
from game.party.people import host_role
from game.party.people.browsers import request_code
from game.party.people.shared_hands import watch_of
from game.party.state import Member, Room, Table
from game.party.views.joining import joined
from game.party.views.match import OwnStanding, own_standing
from game.party.views.viewer import Viewer

_NO_HAND = Private(hand=())


class WatchedHand(Struct, frozen=True):
    """The cards alone: the player's unseen bets and choices stay theirs."""

    member: str
    seat: int
    hand: Cards


class Watcher(Struct, frozen=True):
    member: str
    name: str
    allowed: bool


class YouView(Struct, frozen=True):
    """`you`. It is sent joined with the game's `private`, or with an empty `hand`."""

    member: str | None
    name: str | None
    left_as: str | UnsetType  # the name under which this browser left, and can sit down again
    table: int | None
    seat: int | None
    request: str | None
    request_code: str | None
    match: OwnStanding | None
    watching: WatchedHand | None
    # These two are left out unless someone in the room watches a hand, or has asked to.
    asked_to_watch: str | UnsetType | None
    watchers: list[Watcher] | UnsetType
    predicted: Side | UnsetType  # their call in this table's round
    may_delete: bool
    actions: list[Action]


def you_without_play(sender: Sender) -> YouView:
    """The fields that a move leaves as they are, which are kept from one version to the next."""
    room, guest, member = sender.room, sender.guest, sender.member
    place = room.table_of(member.id) if member else None
    known = member or room.known_as(guest)
    ask = next((ask for ask in room.requests if ask.guest == guest), None)
    may_act = guest is not None and not room.shuts_out(guest)
    calls = sender.table.round.predictions if sender.table.round else {}
    return YouView(
        member=member.id if member else None,
        name=member.name if member else None,
        left_as=known.name if known and known.presence == "left" else UNSET,
        table=place.number if place else None,
        seat=sender.table.seats.get(member.id) if member else None,
        request=ask.id if ask else None,
        request_code=request_code(ask) if ask and not ask.reopens else None,
        match=own_standing(room, member),
        watching=None,
        asked_to_watch=_asked_to_watch(room, member) if member and room.shared_hands else UNSET,
        watchers=_watchers(room, member) if member and room.shared_hands else UNSET,
        predicted=calls.get(member.id, UNSET) if member else UNSET,
        may_delete=may_act and host_role.may_delete(room, guest),
        actions=offered_commands(sender) if may_act else [],
    )


def you_with_play(view: YouView, room: Room, viewer: Viewer, may_move: bool) -> YouView:
    """Adds the cards that the viewer may see, and the game's moves. It runs at every move."""
    table, seat = room.tables[viewer.table], viewer.own_seat
    if viewer.watched:
        view = replace(view, watching=_watched_hand(table, viewer))
    if (round_ := table.round) is None:
        return joined(view, _NO_HAND)
    game = table.rulebook
    if seat is None:
        if viewer.member and not Predict.why_not(Sender(room, table, viewer.guest, viewer.member)):
            predict = Action(Predict.type, game.sides(round_.state))
            view = replace(view, actions=[predict, *view.actions])
        return joined(view, _NO_HAND)
    if may_move and (moves := game.actions(round_.state, seat)):
        hints = room.settings.hints and not skill.is_measured_at(room, table)
        view = replace(view, actions=with_hint(moves, allowed=hints) + view.actions)
    return joined(view, game.private(round_.state, seat, round_.points is not None))


def _watched_hand(table: Table, viewer: Viewer) -> WatchedHand:
    assert viewer.watched is not None
    round_, seat, member = table.round, viewer.watched_seat, viewer.watched.player
    if round_ is None or seat is None:
        return WatchedHand(member, table.seats[member], hand=())
    private = table.rulebook.private(round_.state, seat, round_.points is not None)
    return WatchedHand(member, seat, private.hand)


def _asked_to_watch(room: Room, member: Member) -> str | None:
    watch = watch_of(room, member.id)
    return watch.player if watch and not watch.allowed else None


def _watchers(room: Room, member: Member) -> list[Watcher]:
    return [
        Watcher(watch.watcher, named_member(room, watch.watcher).name, watch.allowed)
        for watch in room.shared_hands
        if watch.player == member.id
    ]
