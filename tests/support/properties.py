"""Two things that hold in any state of a party. Run this module for a long check of both."""

import copy
import random
import sys
from collections import Counter
from contextlib import suppress

from game import party as rooms
from game.party.state import RealTable
from game.refusal import Refusal
from tests.support.random_party import GUESTS, RandomParty

# A claim of the host's role, a stage of a match in which nobody else moves, and some to spare.
BOUND_SECONDS = 2 * 3600
RARER_EVENTS = (
    *("leave", "sit", "sit", "sit", "remove", "readmit", "start_match", "end_match"),
    *("reset_scores", "score_round", "score_round", "undo_round", "add_table", "seat_member"),
    *("ready", "ready", "request_seat", "approve_seat", "pause", "podium", "configure"),
)


class RestlessParty(RandomParty):
    """People leave, are removed and come back under new names far more often than at any party.

    It keeps its own account of each browser's points, from the records alone.
    """

    def __init__(self, seed):
        self.points, self.owners = Counter(), {}
        super().__init__(("niu", "doudizhu")[seed % 2], None, seed, tables=3)
        self.most_tables = 4

    def apply(self, command, guest=None):
        before, ended, adjusted = self.room, len(self.records), len(self.adjustments)
        super().apply(command, guest)
        # A link, a PIN or a request gives a browser another's points in place of its own.
        moved = {
            old.guest or old.id: new.guest or new.id
            for old, new in zip(before.members, self.room.members, strict=False)
            if old.guest != new.guest
        }
        self.points = Counter({moved.get(one, one): sum_ for one, sum_ in self.points.items()})
        self.owners = {member: moved.get(one, one) for member, one in self.owners.items()}
        for member in self.room.members:
            self.owners.setdefault(member.id, member.guest or member.id)
        for record in self.records[ended:]:
            for player in record.players:
                self.points[self.owners[player.member]] += player.points
        for adjustment in self.adjustments[adjusted:]:
            if adjustment.type == "reset_scores":
                self.points.clear()
            else:
                self.points[self.owners[adjustment.member]] = adjustment.score

    def step(self):
        luck = self.random.random()
        if luck < 0.25:
            self.meddle(self.random.choice(RARER_EVENTS))
        elif luck < 0.26:
            self.wait(600)
        else:
            super().step()

    def fields_for(self, guest, kind):
        fields = super().fields_for(guest, kind)
        return fields | {"name": f"{guest}{self.random.randrange(3)}"}


def assert_each_browser_has_its_points(party):
    """The scoreboard has one line for each browser, with its points under whatever names."""
    roster = party.roster
    lines = [*roster["members"], *roster["former"]]
    shown = {party.owners[line["id"]]: line["score"] for line in lines}
    assert len(shown) == len(lines), "a browser is on the scoreboard twice"
    assert {one: n for one, n in shown.items() if n} == {
        one: n for one, n in party.points.items() if n
    }


def seconds_to_a_deal(party, seed):
    """How long the connected people of one table take to be dealt in. None if there are none.

    They tap only what they are offered. Everyone else stays connected or away, and does nothing.
    """
    party, pick = copy.copy(party), random.Random(seed)
    party.records, party.adjustments, party.matches = [], [], []
    party.random, party.points, party.owners = pick, party.points.copy(), dict(party.owners)
    groups = [group for number in party.room.tables if (group := _connected_at(party, number))]
    if not groups:
        return None
    group = pick.choice(groups)
    if pick.random() < 0.5:  # or only one of them wants to play
        group = [pick.choice(group)]
    began, dealt = party.now, _latest_deals(party, group)
    while party.now - began <= BOUND_SECONDS * 1000:
        if _latest_deals(party, group) - dealt:
            return (party.now - began) / 1000
        if not (_bots_move(party) or any(_tap(party, guest) for guest in group)):
            due = party.due_at()
            assert due is not None, f"{group} wait for ever: {party.roster}"
            party.wait(max(due - party.now, 1) / 1000)
    raise AssertionError(f"{group} are not dealt in: {party.roster}")


def _connected_at(party, number):
    table = party.room.tables[number]
    moving = {ask.member for ask in party.room.requests if ask.approved}  # to another browser
    people = (
        one for one in party.room.members if table.has_place_for(one.id) and one.id not in moving
    )
    return [one.guest for one in people if one.guest in GUESTS and one.guest not in party.away]


def _latest_deals(party, group):
    """The rounds in which any of them has a hand, or has been scored with real cards."""
    ids = {party.member(guest).id for guest in group}
    rounds = [(table.number, table.round) for table in party.room.tables.values() if table.round]
    rounds += [(record.table, record) for record in party.records if hasattr(record, "real_cards")]
    return {(at, it.number) for at, it in rounds if ids & {one.member for one in it.players}}


def _bots_move(party):
    for number in party.room.tables:
        if turns := rooms.bot_turns(party.room, number):
            party.apply(rooms.BotMove(turns[0].step, turns[0].fallback, number))
            return True
    return False


def _tap(party, guest):
    """Do the next thing that someone who wants to play would, and say whether there was any."""
    you, actions = party.you(guest), party.actions(guest)
    table = party.view_of(party.views.viewer(guest).table)
    wait, seated = (table["wait"] or {}).get("awaited"), you["seat"] is not None
    state = party.room.tables[table["number"]]
    others = [member for member in state.seats if member != you["member"]]
    dealt_tables = [one.number for one in party.room.dealt_tables]
    wishes = [
        (wait == "pause", "pause", {"on": False}),
        (wait == "podium", "podium", {"on": False}),
        (seated and others, "score_round", {"points": dict.fromkeys([you["member"], *others], 0)}),
        (actions.get("ready") is None, "ready", {}),
        (wait == "players", "add_bot", {}),
        (not seated, "seat_everyone", {}),
        (seated, "deal", {}),
        (isinstance(state, RealTable) and dealt_tables, "stand", {}),
        (you["table"] is None, "sit", {"name": you["name"]}),
        (isinstance(state, RealTable), "configure", {"real_cards": False}),
        # Taking over would end any wait, so it is kept for those that only a host can end.
        (table["waits_for_host"] or wait == "podium" or not dealt_tables, "claim_host", {}),
        (state.in_play and state.deadline is None, "void", {}),
    ]
    if wait is None and guest in party.awaited(state.number):
        party.move(guest)
        return True
    for wanted, kind, fields in wishes:
        if wanted and kind in actions:
            with suppress(Refusal):
                party.send(guest, kind, **fields)
                return True
    return False


def run(seed, changes, every):
    """Check the points after each step, and the way to a deal at every so many changes."""
    party, waits, checked = RestlessParty(seed), [], 0
    while party.room.version < changes:
        party.step()
        assert_each_browser_has_its_points(party)
        if party.room.version >= checked + every:
            checked = party.room.version
            waits.append(seconds_to_a_deal(party, checked))
    return [seconds for seconds in waits if seconds is not None]


if __name__ == "__main__":
    seeds = range(100, 100 + int(sys.argv[1]) if sys.argv[1:] else 200)
    found = sorted(seconds for seed in seeds for seconds in run(seed, changes=1000, every=50))
    print(
        f"{len(seeds) * 1000} changes. From {len(found)} states a deal came after",
        f"{found[len(found) // 2]:.0f} s at the median, and {found[-1]:.0f} s at most.",
    )
