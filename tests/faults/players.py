"""Players who keep playing through anything, and write down what they were told."""

import asyncio
import json
from contextlib import suppress
from itertools import count

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.client import simple_move

RESEND_SECONDS = 15
EXPECTED_ERRORS = {"stale", "not_allowed", "unavailable"}


class Player:
    def __init__(self, room, guest):
        self.room, self.guest = room, guest
        self.socket = None
        self.view = None
        self.newest_version = 0
        self.ids = count()

    def drop_socket(self):
        if self.socket:
            self.socket.transport.abort()

    async def play(self):
        room = self.room
        while True:
            url = f"ws://127.0.0.1:{room.random.choice(room.servers).port}/ws/r/{room.code}/"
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
            code, version = self.room.code, message["version"]
            assert version >= self.newest_version, f"{code}: version {version} came after a newer"
            table, you = message["table"], message["you"]
            seen = self.room.tables_seen.setdefault((version, table["number"]), table)
            assert seen == table, f"{code}: two states of a table at version {version}"
            if you["hand"]:
                hand = (table["number"], table["round"]["number"], you["member"])
                self.room.hands_seen[hand].update(you["hand"])
            self.view, self.newest_version = message, version
        return message

    async def ask(self, command):
        """Whether the command was answered with a view."""
        command = {**command, "id": str(next(self.ids)), "step": self.view["table"]["step"]}
        await asyncio.sleep(self.room.random.uniform(0, 0.2))
        await self.socket.send(json.dumps(command))
        async with asyncio.timeout(RESEND_SECONDS):
            while command["id"] not in (
                (answer := await self.receive()).get("ack"),
                answer.get("id"),
            ):
                pass
        if answer["type"] == "error":
            assert answer["code"] in EXPECTED_ERRORS, answer
            self.room.unavailable += answer["code"] == "unavailable"
        return answer["type"] == "view"

    async def act(self):
        """Whether there was anything to do."""
        if not self.view:
            return False
        room, table, you = self.room, self.view["table"], self.view["you"]
        offered = {action["type"] for action in you["actions"]}
        if "cut" in offered:
            entropy = room.random.randbytes(16).hex()
            await self.ask(
                {"type": "cut", "commitment": table["next"]["commitment"], "entropy": entropy}
            )
        elif await self.act_besides_moving(offered):
            pass
        elif move := simple_move(self.view):
            turn = (table["number"], table["round"]["number"], you["seat"])
            command = room.moves[turn].setdefault(table["step"], {"type": move[0], **move[1]})
            if await self.ask(command):
                room.answered[*turn, table["step"]] += 1
        else:
            return False
        return True


class TablePlayer(Player):
    async def act_besides_moving(self, offered):
        """Whether anything was sent that may have changed the view."""
        room = self.room
        if "set_score" in offered and room.random.random() < 0.03 and not room.last_round:
            # Unlike a move, this has no step to keep it from being carried out twice.
            score, member = next(room.scores_sent), self.view["you"]["member"]
            if await self.ask({"type": "set_score", "member": member, "score": score}):
                room.scores_answered.append(score)
        elif "deal" not in offered or room.finished.is_set():
            return False
        elif room.last_round and self.view["table"]["round"]:
            # A deal whose fate is unknown may still land. A change that is answered rules that out.
            answered = await self.ask({"type": "lock", "on": True})
            if answered and self.view["table"]["phase"] == "done":
                room.finished.set()
        else:
            await self.ask({"type": "deal"})
        return True


class PartyPlayer(Player):
    async def act_besides_moving(self, offered):
        room, table = self.room, self.view["table"]
        if "ready" not in offered or (room.last_round and table["round"]):
            return False
        seated = sum(member["seat"] is not None for member in table["members"])
        if table["number"] > 1 and seated > 2 and room.random.random() < 0.2:
            other = 2 if table["number"] == 3 else 3
            moved = await self.ask({"type": "sit", "name": self.guest.name, "table": other})
            room.table_changes += moved
        else:
            await self.ask({"type": "ready"})
        return True


class MatchPlayer(Player):
    async def act_besides_moving(self, offered):
        """A match deals by itself."""
        return False
