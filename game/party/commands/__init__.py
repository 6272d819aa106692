"""Every command that people send (docs/protocol.md). A new one is a class, and a line here."""

from game.moves import Action
from game.party.commands import (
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
from game.party.commands.base import Command, Sender
from game.party.state import Member, Table

# In the order of `you.actions`.
_COMMANDS: tuple[type[Command], ...] = (
    talk.Ping,
    talk.Subscribe,
    people.Sit,
    requests.RequestSeat,
    requests.WithdrawRequest,
    pins.Return,
    requests.RefuseSeat,
    people.Stand,
    people.Rename,
    play.Ready,
    people.Auto,
    play.CutDeck,
    talk.Emote,
    play.Hint,
    questions.ListCombinations,
    questions.ListMoves,
    requests.Transfer,
    people.Leave,
    people.SetAvatar,
    pins.SetPin,
    talk.Say,
    shared_hands.WatchHand,
    shared_hands.ShareHand,
    real_cards.ScoreRound,
    real_cards.UndoRound,
    hosting.ClaimHost,
    play.Deal,
    play.Void,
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
    match.StartMatch,
    match.EndMatch,
    hosting.Mute,
    hosting.SetClock,
    real_cards.AddPerson,
)

BY_NAME = {command.type: command for command in _COMMANDS}


def offered_commands(sender: Sender) -> list[Action]:
    """The room's own entries of `you.actions`. The game adds its moves."""
    actions: list[Action] = []
    for command in _COMMANDS:
        if not command.listed or not sender.has_role(command.role) or command.why_not(sender):
            continue
        if (candidates := command.candidates(sender)) is None:
            actions.append(Action(command.type))
        elif allowed := [one for one in candidates if not command.why_not_for(sender, one)]:
            actions.append(Action(command.type, tuple(map(_on_the_wire, allowed))))
    return actions


def _on_the_wire(choice: Member | Table | str | bool) -> str | int:
    if isinstance(choice, Member):
        return choice.id
    return choice.number if isinstance(choice, Table) else choice
