"""Rooms that are played in through any fault, and checked afterwards against what was seen."""

import asyncio
from collections import Counter, defaultdict
from itertools import count

from game.records.export_checking import verify_export
from game.records.reading import read_file
from tests.faults.players import MatchPlayer, PartyPlayer, TablePlayer
from tests.support.client import seat_table


class Room:
    """One table of three, whose host deals and now and then sets a score."""

    def __init__(self, servers, random, game, rules):
        self.servers, self.random = servers, random
        self.code, self.players = self.open(game, rules)
        self.host = self.players[0].guest
        self.last_round = False
        self.finished = asyncio.Event()
        self.tables_seen = {}  # by version and table
        self.hands_seen = defaultdict(set)  # by table, round and member
        self.moves = defaultdict(dict)  # by table, round and seat: the move chosen at each step
        self.answered = Counter()  # by table, round, seat and step
        self.scores_sent, self.scores_answered = count(1), []
        self.unavailable = 0
        self.table_changes = 0

    def open(self, game, rules):
        code, sockets = seat_table(self.servers[0], game, rules=rules, settings={"turn_seconds": 0})
        for socket in sockets:
            socket.close()
        return code, [TablePlayer(self, socket.guest) for socket in sockets]

    async def finish(self):
        await self.finished.wait()

    def get(self, path):
        return self.host.http.get(f"/r/{self.code}/{path}").raise_for_status()

    def verify(self):
        """Checks the export against what the players saw. Gives the number of rounds."""
        export = self.get("export.json")
        rounds = sum(1 for _ in verify_export(read_file(export.content)))
        records = {(each["table"], each["number"]): each for each in export.json()["rounds"]}
        self.verify_moves(records)
        self.verify_hands(records)
        self.verify_seats()
        self.verify_scores(export.json())
        return rounds

    def verify_moves(self, records):
        recorded = _moves_by_seat(records)
        chosen = {key: list(map(_essence, moves.values())) for key, moves in self.moves.items()}
        assert recorded == chosen, f"{self.code}: the records are not the moves that were made"
        assert set(self.answered.values()) == {1}, f"{self.code}: a move was answered twice"

    def verify_hands(self, records):
        for (table, number, member), cards in self.hands_seen.items():
            record = records[table, number]
            dealt = {each["member"]: set(each["dealt"]) for each in record["players"]}
            bottom = cards - set().union(*dealt.values()) if record["game"] == "doudizhu" else set()
            assert cards <= dealt.get(member, set()) | bottom, f"{self.code}: another's cards"

    def verify_seats(self):
        seats = Counter(
            (version, member["id"])
            for (version, _), table in self.tables_seen.items()
            for member in table["members"]
            if member["seat"] is not None
        )
        assert set(seats.values()) == {1}, f"{self.code}: someone had two seats"

    def verify_scores(self, export):
        scores = Counter(each["score"] for each in export["adjustments"])
        assert set(scores.values()) <= {1}, f"{self.code}: a score was set twice"
        assert set(self.scores_answered) <= set(scores), f"{self.code}: a score was lost"


class Party(Room):
    """Table 1 and two tables of Niu, between which people move. Rounds start by `ready`."""

    def open(self, game, rules):
        names = [f"P{number}" for number in range(10)]
        settings = {"turn_seconds": 0, "rotation": "off"}
        code, sockets = seat_table(self.servers[0], game, names, rules=rules, settings=settings)
        for _ in range(2):
            sockets[0].do("add_table", game="niu")
        for index, socket in enumerate(sockets[3:]):
            sockets[0].do("seat_member", member=socket.member, table=2 + index % 2)
        for socket in sockets:
            socket.close()
        return code, [PartyPlayer(self, socket.guest) for socket in sockets]

    async def finish(self):
        """A round may deal itself at any time, so the end counts only in a paused room."""
        while not await asyncio.to_thread(self.pause_if_done):  # noqa: ASYNC110 - it asks a server
            await asyncio.sleep(0.3)

    def pause_if_done(self):
        def is_done():
            answer = self.host.http.get(f"/r/{self.code}/room.json")
            tables = answer.json().get("tables")  # none while the database is still starting
            return tables and all(table["phase"] in ("lobby", "done") for table in tables)

        if is_done() and "ack" in self.host.command(self.code, "pause", on=True) and is_done():
            return True
        if self.host.poll(self.code, **{"as": "spectator"}).json().get("table", {}).get("paused"):
            self.host.command(self.code, "pause", on=False)
        return False

    def verify_scores(self, export):
        points = Counter()
        for record in export["rounds"]:
            points.update({each["member"]: each["points"] for each in record["players"]})
        scores = {each["id"]: each["score"] for each in self.get("room.json").json()["members"]}
        assert Counter(scores) == points, f"{self.code}: the scoreboard is not the records' sum"
        assert {record["table"] for record in export["rounds"]} == {1, 2, 3}


class Match(Party):
    """Three tables of Doudizhu, reseated after each deal. It plays for those who are cut off."""

    def open(self, game, rules):
        names = [f"P{number}" for number in range(8)]
        settings = {"turn_seconds": 0, "bot_seconds": 0, "break_seconds": 0}
        code, sockets = seat_table(self.servers[0], game, names, rules=rules, settings=settings)
        sockets[0].do("start_match", stages=20, deals=1)
        for socket in sockets:
            socket.close()
        return code, [MatchPlayer(self, socket.guest) for socket in sockets]

    def pause_if_done(self):
        match = self.host.http.get(f"/r/{self.code}/room.json").json().get("match")
        if match and match["state"] != "over" and match["stage"] > 1:
            self.host.command(self.code, "end_match")
        return match and match["state"] == "over" and super().pause_if_done()

    def verify_moves(self, records):
        """A move that got no answer may have been made by the table instead."""
        recorded = _moves_by_seat(records, without_the_tables=True)
        assert set(self.answered.values()) == {1}, f"{self.code}: a move was answered twice"
        for turn, by_step in self.moves.items():
            chosen = {step: _essence(move) for step, move in by_step.items()}
            answered = [move for step, move in chosen.items() if (*turn, step) in self.answered]
            assert _is_within(answered, recorded[turn]), f"{self.code}: an answered move was lost"
            assert _is_within(recorded[turn], chosen.values()), f"{self.code}: a move was doubled"

    def verify_scores(self, export):
        """`verify` has held the match's record against the rounds."""
        super().verify_scores(export)
        (record,) = export["matches"]
        standings = self.get("room.json").json()["match"]["standings"]
        assert [(each["member"], each["points"]) for each in standings] == [
            (each["member"], each["points"]) for each in record["standings"]
        ]


def _moves_by_seat(records, without_the_tables=False):
    recorded = defaultdict(list)
    for key, record in records.items():
        for move in record["moves"]:
            if not (without_the_tables and "by" in move):
                recorded[*key, move["seat"]].append(_essence(move))
    return recorded


def _is_within(some, others):
    """Whether they are all there, in their order."""
    rest = iter(others)
    return all(each in rest for each in some)


def _essence(move):
    return move["type"], move.get("choice"), sorted(move.get("cards", ()))
