"""Every command that people send (docs/protocol.md). docs/architecture.md says how to add one."""

from typing import get_args

from game.moves import Action
from game.party.commands import (
    audience,
    connection,
    dealing,
    hosting,
    match,
    people,
    pins,
    play,
    questions,
    real_cards,
    requests,
    scores,
    settings,
    shared_hands,
    tables,
    talk,
)
from game.party.commands.base import Command, Role, Sender
from game.party.state import Member, Table

# In the order of `you.actions`. Those that come and go with every round stand together at the top,
# because a change sends all of a list from its first difference to its last.
_COMMANDS: tuple[type[Command], ...] = (
    dealing.Ready,
    dealing.CutDeck,
    questions.ListCombinations,
    questions.ListMoves,
    dealing.Deal,
    dealing.Void,
    connection.Ping,
    connection.Subscribe,
    people.Sit,
    audience.JoinAudience,
    requests.RequestSeat,
    requests.WithdrawRequest,
    pins.Return,
    requests.RefuseSeat,
    people.Stand,
    people.Rename,
    people.LargePrint,
    people.Auto,
    talk.Emote,
    play.Hint,
    requests.Transfer,
    people.Leave,
    people.SetAvatar,
    pins.SetPin,
    talk.Say,
    audience.Predict,
    shared_hands.WatchHand,
    shared_hands.ShareHand,
    real_cards.ScoreRound,
    real_cards.UndoRound,
    hosting.ClaimHost,
    settings.Configure,
    tables.AddBot,
    hosting.Remove,
    hosting.Readmit,
    hosting.Pause,
    hosting.Lock,
    hosting.HandOver,
    requests.ApproveSeat,
    scores.SetScore,
    scores.AdjustScore,
    scores.ResetScores,
    hosting.ShowPodium,
    hosting.SetTitle,
    tables.SeatMember,
    tables.SeatEveryone,
    tables.AddTable,
    tables.CloseTable,
    audience.FeatureTable,
    match.StartMatch,
    match.EndMatch,
    hosting.Mute,
    hosting.SetClock,
    real_cards.AddPerson,
)

BY_NAME = {command.type: command for command in _COMMANDS}

_ROLES: tuple[Role, ...] = get_args(Role)
# Each action is made once, so that two views share it and need not compare it.
_LISTED = [(command, Action(command.type)) for command in _COMMANDS if command.listed]


def offered_commands(sender: Sender) -> list[Action]:
    """The room's own entries of `you.actions`. The game adds its moves."""
    actions: list[Action] = []
    roles = [role for role in _ROLES if sender.has_role(role)]
    for command, plain_action in _LISTED:
        if command.role not in roles or command.why_not(sender):
            continue
        if (candidates := command.candidates(sender)) is None:
            actions.append(plain_action)
        elif allowed := [one for one in candidates if not command.why_not_for(sender, one)]:
            actions.append(Action(command.type, tuple(map(_on_the_wire, allowed))))
    return actions


def _on_the_wire(choice: Member | Table | str | bool) -> str | int:
    if isinstance(choice, Member):
        return choice.id
    return choice.number if isinstance(choice, Table) else choice
