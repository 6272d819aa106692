"""Players who keep playing through anything, and write down what they were told."""

import asyncio
import json
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from game.records.export_checking import verify_export
from game.records.reading import read_file
from tests.support.client import seat_table, simple_move

RESEND_SECONDS = 15
EXPECTED_ERRORS = {"stale", "not_allowed", "unavailable"}


class Table:
    def __init__(self, servers, random, game, rules):
        self.servers, self.random = servers, random
        self.code, sockets = seat_table(servers[0], game, rules=rules, settings={"turn_seconds": 0})
        self.players = [Player(self, socket.guest) for socket in sockets]
        for socket in sockets:
            socket.close()
        self.last_round = False
        self.finished = asyncio.Event()
        self.tables_seen = {}  # by version
        self.moves = defaultdict(dict)  # by round and seat: the move chosen at each step, in order
        self.answered = Counter()  # by round, seat and step
        self.scores_sent, self.scores_answered = count(1), []
        self.unavailable = 0

    def verify(self):
        """Checks the export against what the players saw. Gives the number of rounds."""
        export = self.players[0].guest.http.get(f"/r/{self.code}/export.json")
        rounds = sum(1 for _ in verify_export(read_file(export.content)))
        recorded = defaultdict(list)
        for record in export.json()["rounds"]:
            for move in record["moves"]:
                recorded[record["number"], move["seat"]].append(_essence(move))
        chosen = {key: list(map(_essence, moves.values())) for key, moves in self.moves.items()}
        assert recorded == chosen, f"{self.code}: the records are not the moves that were made"
        assert set(self.answered.values()) == {1}, f"{self.code}: a move was answered twice"
        scores = Counter(each["score"] for each in export.json()["adjustments"])
        assert set(scores.values()) <= {1}, f"{self.code}: a score was set twice"
        assert set(self.scores_answered) <= set(scores), f"{self.code}: a score was lost"
        return rounds


class Player:
    def __init__(self, table, guest):
        self.table, self.guest = table, guest
        self.socket = None
        self.view = None
        self.newest_version = 0
        self.ids = count()

    def drop_socket(self):
        if self.socket:
            self.socket.transport.abort()

    async def play(self):
        table = self.table
        while True:
            url = f"ws://127.0.0.1:{table.random.choice(table.servers).port}/ws/r/{table.code}/"
            headers = self.guest.socket_headers()
            with suppress(OSError, WebSocketException):
                async with connect(url, additional_headers=headers, proxy=None) as self.socket:
                    self.view = None
                    while True:
                        await self.receive()
                        while await self.act():
                            pass
            await asyncio.sleep(0.2)

    async def receive(self):
        message = json.loads(await self.socket.recv())
        if message["type"] == "view":
            code, version = self.table.code, message["version"]
            assert version >= self.newest_version, f"{code}: version {version} came after a newer"
            seen = self.table.tables_seen.setdefault(version, message["table"])
            assert seen == message["table"], f"{code}: two tables at version {version}"
            self.view, self.newest_version = message, version
        return message

    async def ask(self, command):
        """Whether the command was answered with a view."""
        command = {**command, "id": str(next(self.ids)), "step": self.view["table"]["step"]}
        await asyncio.sleep(self.table.random.uniform(0, 0.2))
        await self.socket.send(json.dumps(command))
        async with asyncio.timeout(RESEND_SECONDS):
            while command["id"] not in (
                (answer := await self.receive()).get("ack"),
                answer.get("id"),
            ):
                pass
        if answer["type"] == "error":
            assert answer["code"] in EXPECTED_ERRORS, answer
            self.table.unavailable += answer["code"] == "unavailable"
        return answer["type"] == "view"

    async def act(self):
        """Whether there was anything to do."""
        if not self.view:
            return False
        table, random = self.table, self.table.random
        state, you = self.view["table"], self.view["you"]
        offered = {action["type"] for action in you["actions"]}
        if "cut" in offered:
            cut = {"commitment": state["next"]["commitment"], "entropy": random.randbytes(16).hex()}
            await self.ask({"type": "cut", **cut})
        elif "set_score" in offered and random.random() < 0.03 and not table.last_round:
            # Unlike a move, this has no step to keep it from being carried out twice.
            score = next(table.scores_sent)
            if await self.ask({"type": "set_score", "member": you["member"], "score": score}):
                table.scores_answered.append(score)
        elif move := simple_move(self.view):
            turn = (state["round"]["number"], you["seat"])
            command = table.moves[turn].setdefault(state["step"], {"type": move[0], **move[1]})
            if await self.ask(command):
                table.answered[*turn, state["step"]] += 1
        elif "deal" in offered and table.last_round and state["round"]:
            # A deal whose fate is unknown may still land. A change that is answered rules that out.
            if (
                await self.ask({"type": "lock", "on": True})
                and self.view["table"]["phase"] == "done"
            ):
                table.finished.set()
                return False
        elif "deal" in offered:
            await self.ask({"type": "deal"})
        else:
            return False
        return True


def _essence(move):
    return move["type"], move.get("choice"), sorted(move.get("cards", ()))
