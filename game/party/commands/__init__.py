"""Every command that people send (docs/protocol.md). A new one is a class, and a line here."""

from msgspec import UNSET

from game.moves import Action
from game.party.commands import (
    floor,
    hosting,
    looking,
    match,
    people,
    pins,
    play,
    real_cards,
    requests,
    scores,
    settings,
    talk,
    watching,
)
from game.party.commands.base import Command, Sender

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
    looking.ListCombinations,
    looking.ListMoves,
    requests.Transfer,
    people.Leave,
    people.SetAvatar,
    pins.SetPin,
    talk.Say,
    watching.WatchHand,
    watching.ShareHand,
    real_cards.ScoreRound,
    real_cards.UndoRound,
    hosting.ClaimHost,
    play.Deal,
    play.Void,
    settings.Configure,
    floor.AddBot,
    hosting.Remove,
    hosting.Pause,
    hosting.Lock,
    hosting.HandOver,
    requests.ApproveSeat,
    scores.SetScore,
    scores.AdjustScore,
    scores.ResetScores,
    hosting.Podium,
    hosting.SetTitle,
    floor.SeatMember,
    floor.SeatEveryone,
    floor.AddTable,
    floor.CloseTable,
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
        if command.listed and sender.has_role(command.role) and command.is_offered(sender):
            choices = command.choices(sender)
            actions.append(Action(command.type, UNSET if choices is None else tuple(choices)))
    return actions
