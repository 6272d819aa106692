"""No frame, poll or page holds a card or a secret that its reader may not see.

The truth comes from the records afterwards, and what is public from the rules as restated here.
"""

import json
import random
import re

import pytest

from game.party.commands import BY_NAME
from tests.support.changes import next_view
from tests.support.client import Guest, simple_move
from tests.support.many_tables import seat_party

CARD = r"(?:[2-9TJQKA][SHCD]|[BR]J)"
RUN_OF_CARDS = re.compile(rf'"({CARD}+)"')
MOVES = ["bid", "rob", "double", "grab", "bet", "show", "play", "pass"]
PAGES = ["", "tv/", "rounds/", "export.json", "export.csv", "standings.json"]
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
EVERYTHING = {"views": "changes", "parts": "roster,tables"}
NOBODY = {"member": None, "hand": []}


def cards_in(text):
    runs = RUN_OF_CARDS.findall(re.sub(r'"(f|faces|code|room)": ?"\w*"', "", text))
    return {card for run in runs for card in re.findall(CARD, run)}


class Evening:
    """People play on while they also stand, sit, reconnect and try every command."""

    def __init__(self, server, game, rules):
        self.random = random.Random(f"{game}{rules}")
        guests = [Guest(server, name) for name in NAMES]
        self.code = guests[0].open_room(game)
        self.sockets = [
            guest.connect(self.code, query=EVERYTHING if place % 2 else None)
            for place, guest in enumerate(guests)
        ]
        self.screen = guests[0].connect(self.code, spectator=True, query=EVERYTHING)
        self.screens = [self.screen]
        self.all_sockets = [*self.sockets]
        self.polled = []  # (guest or None for a spectator, text)
        self.pages = []  # (the round in play, text)
        self.tried = set()
        self.host.do("configure", rules=rules, settings={"turn_seconds": 0, "bot_seconds": 0})
        for socket in self.sockets[:4]:
            socket.ask("sit", name=socket.guest.name)

    @property
    def table(self):
        return self.screen.catch_up().table

    @property
    def host(self):
        host = self.table["host"]
        return next(socket for socket in self.sockets if socket.catch_up().member == host)

    def get_on(self):
        table = self.table
        if table["paused"]:
            self.host.do("pause", on=False)
        elif table["phase"] in ("lobby", "done"):
            if self.host.ask("deal")["type"] == "error":
                self.meddle("sit")
        else:
            for socket in self.sockets:
                if move := simple_move(socket.catch_up().view):
                    socket.ask(move[0], **move[1])
                    break

    def meddle(self, kind):
        """First anyone, then someone who is offered the command."""
        pick, table = self.random.choice, self.table
        anyone = pick(self.sockets)
        offered = [socket for socket in self.sockets if socket.catch_up().can(kind)]
        members = anyone.guest.http.get(f"/r/{self.code}/room.json").json()["members"]
        others = [each["id"] for each in members if each["id"] != table["host"]]
        for socket in [anyone] + ([pick(offered)] if offered else []):
            answer = socket.catch_up().ask(
                kind,
                name=socket.guest.name,
                member=None if kind == "auto" else pick(others or ["m1"]),
                on=kind != "lock" and pick([True, False]),
                commitment=table["next"]["commitment"],
                entropy=self.random.randbytes(16).hex(),
                emote="heart",
                request=pick([ask["id"] for ask in table["requests"]] or ["r0"]),
                score=3,
                parts=pick([[], ["roster", "tables"]]),
                settings={"rotation": pick(["loser", "in_turn"])},
                choice=True if kind in ("rob", "double") else 1,
                cards=socket.you["hand"][-1:] or ["3S"],
            )
            self.tried.add(kind)
            if kind == "remove" and answer["type"] == "view":
                self.replace_the_removed(socket.guest)
                return

    def replace_the_removed(self, host):
        # The screen has a member's cookie, and so goes when that browser is removed.
        self.screen = host.connect(self.code, spectator=True, query=EVERYTHING)
        self.screens.append(self.screen)
        for index, socket in enumerate(self.sockets):
            if socket.guest.poll(self.code, **{"as": "spectator"}).status_code == 403:
                assert socket.close_code() == 4403
                self.connect(index, Guest(socket.guest, f"New {len(self.all_sockets)}"))

    def connect(self, index, guest):
        self.sockets[index] = guest.connect(self.code, query=self.random.choice([EVERYTHING, None]))
        self.all_sockets.append(self.sockets[index])

    def look_around(self):
        index = self.random.randrange(len(self.sockets))
        old = self.sockets[index]
        self.connect(index, old.guest)
        old.close()
        guest = self.random.choice([old.guest, self.host.guest])
        self.polled.append((guest, guest.poll(self.code, **EVERYTHING).text))
        self.polled.append((None, guest.poll(self.code, **{"as": "spectator"}).text))
        round_ = self.table["round"]
        if round_ and not round_["secret"]:
            number = round_["number"]
            ends = "/", ".json", "/frames.json", "/analysis.json"
            paths = [*PAGES, *(f"rounds/{number}{end}" for end in ends)]
            texts = [guest.http.get(f"/r/{self.code}/{path}").text for path in paths]
            if not (round_ := self.table["round"])["secret"] and round_["number"] == number:
                self.pages += [(number, text) for text in texts]

    def run(self):
        kinds = [*BY_NAME, *MOVES, "stand", "sit", "sit", "hint", "request_seat", "approve_seat"]
        self.random.shuffle(kinds)
        for count, kind in enumerate(kinds):
            self.get_on()
            self.meddle(kind)
            if count % 10 == 0:
                self.get_on()
                self.look_around()
        void_all(self.host, self.code)
        for socket in self.sockets:
            socket.catch_up()
        return records_of(self.screen.guest, self.code)


def void_all(host, code):
    """Only a round that has ended has a record to check the frames against."""
    host.ask("pause", on=True)
    for table in host.guest.http.get(f"/r/{code}/room.json").json()["tables"]:
        host.ask("void", table=table["number"], step=table["step"])


def records_of(guest, code):
    """By table and number."""
    export = guest.http.get(f"/r/{code}/export.json").json()
    return {(record["table"], record["number"]): record for record in export["rounds"]}


def may_see(view, record):
    """The cards that the viewer of a round in play may know."""
    round_, phase = view["table"]["round"], view["table"]["phase"]
    dealt = {player["seat"]: player["dealt"] for player in record["players"]}
    own = next((p["dealt"] for p in record["players"] if p["member"] == view["you"]["member"]), [])
    showers = {move["seat"] for move in record["moves"] if move["type"] == "show"}
    shown = [p["seat"] for p in round_["players"] if p.get("shown") or p.get("open")]
    assert set(shown) <= showers
    cards = {card for seat in shown for card in dealt[seat]}
    if record["game"] == "niu":
        early = own[:4] if record["rules"]["banker"] == "grab_seen" else []
        return cards | set(own if phase == "showing" else early)
    if round_["landlord"] is not None:
        assert not set(round_["bottom"]) & {card for hand in dealt.values() for card in hand}
        cards |= set(round_["bottom"])
    for player in round_["players"]:
        plays = [move for move in record["moves"] if move["seat"] == player["seat"]]
        gone = 17 + 3 * (player["seat"] == round_["landlord"]) - player["count"]
        cards |= set([card for move in plays for card in move.get("cards", [])][:gone])
    return cards | set(own)


def views_in(frames):
    """Each message, with all the text that it told its reader.

    A change is judged by its own text and by the view that it gives. Each of `tables` is judged
    apart, as a view for nobody, and so is the roster.
    """
    view = None
    for frame in frames:
        sent = json.loads(frame)
        if sent["type"] not in ("view", "change"):
            yield sent, frame
            continue
        earlier, view = view, next_view(view, sent)
        own = [{key: each.get(key) for key in ("table", "you")} for each in (sent, view)]
        yield view, json.dumps(own)
        rest = {key: value for key, value in sent.items() if key not in ("table", "you", "tables")}
        yield {"type": "roster"}, json.dumps([rest, view.get("roster")])
        changes = sent.get("tables") if isinstance(sent.get("tables"), dict) else {}
        for place, table in enumerate(view.get("tables", [])):
            if table not in (earlier or {}).get("tables", []):
                text = json.dumps([table, changes.get(str(place))])
                yield {"type": "view", "table": table, "you": NOBODY}, text


def check_connection(frames, all_records, is_spectator):
    """Gives how many frames showed a hand in play."""
    seen, played, hands = set(), set(), 0
    for message, frame in views_in(frames):
        if message["type"] != "view":
            # A hint may take so long that it follows the next view.
            allowed = {"hint": seen, "moves": played}.get(message["type"], set())
            assert cards_in(frame) <= allowed, frame
            assert not any(record["secret"] in frame for record in all_records.values())
            continue
        table, you = message["table"], message["you"]
        number = table["round"]["number"] if table["round"] else 0
        records = {n: each for (at, n), each in all_records.items() if at == table["number"]}
        elsewhere = [each for (at, _), each in all_records.items() if at != table["number"]]
        assert not any(each["secret"] in frame for each in elsewhere)
        if you["hand"]:
            assert you["member"] in [player["member"] for player in records[number]["players"]]
        ended = number if table["phase"] == "done" else number - 1
        assert not any(each["secret"] in frame for n, each in records.items() if n > ended)
        assert not (is_spectator and (you["member"] or you["hand"]))
        if table["phase"] == "lobby":
            assert not cards_in(frame)
        elif table["phase"] != "done":
            assert cards_in(frame) <= may_see(message, records[number]), frame
            assert table["phase"] == "showing" or you.get("kind") is None
            seen |= set(you["hand"])
            played = set(re.findall("..", table["round"].get("played", "")))
            hands += bool(you["hand"])
    return hands


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("doudizhu", {}),
        ("doudizhu", {"landlord": "rob", "doubling": True, "open_hand": True}),
        ("niu", {}),
        ("niu", {"banker": "grab_seen"}),
        ("niu", {"banker": "grab_blind"}),
    ],
    ids=str,
)
def test_nobody_is_sent_what_they_may_not_see(server, game, rules):
    evening = Evening(server, game, rules)
    records = evening.run()

    connections = [(socket.frames, False) for socket in evening.all_sockets]
    connections += [(screen.frames, True) for screen in evening.screens]
    connections += [([text], guest is None) for guest, text in evening.polled]
    hands = sum(check_connection(frames, records, spectator) for frames, spectator in connections)
    assert hands > 20
    assert evening.tried >= set(BY_NAME)

    assert evening.pages
    records = {number: record for (table, number), record in records.items() if table == 1}
    for number, text in evening.pages:
        text = re.sub(r"\s", "", text)
        assert records[number]["secret"] not in text
        # By chance, four cards may have come in the same order in a round that is public.
        public = json.dumps([records[n] for n in records if n < number], separators=(",", ":"))
        for player in records[number]["players"]:
            for hand in (player["dealt"][:4], player["dealt"][-4:]):
                run = '","'.join(hand)
                assert run not in text or run in public
        assert number > 1 or not cards_in(text)

    everything = "".join(frame for frames, _ in connections for frame in frames) + server.log
    for socket in evening.all_sockets:
        assert socket.guest.secret_id not in everything
    assert not cards_in(server.log.replace("'", '"'))
    assert "/transfer/" not in "".join(f for s in evening.screens for f in s.frames) + server.log


def test_no_card_reaches_another_table_or_follows_someone_who_changes_tables(server):
    code, tables = seat_party([server], 9)
    sockets = [socket for table in tables.values() for socket in table]
    host, pick = sockets[0], random.Random(1)
    host.do("configure", table=3, game="niu")
    # Each guest also looks on at another table, with their own cookie.
    held = [
        each.guest.dial(code, query={"table": each.table["number"] % 3 + 1, **EVERYTHING})
        for each in sockets
    ]
    public, summaries, tables_sat_at = [], [], set()

    for turn in range(150):
        for socket in pick.sample(sockets, 3):
            tables_sat_at.add((socket.member, socket.catch_up().you["table"]))
            if move := simple_move(socket.view):
                socket.ask(move[0], **move[1])
            elif socket.can("ready") or socket.can("sit"):
                socket.ask("ready" if socket.can("ready") else "sit", name=socket.guest.name)
        if turn % 6 == 0:  # in mid-round too, which leaves a hand behind
            mover, table = pick.choice(sockets), pick.choice([1, 2, 3])
            mover.ask("stand")
            mover.ask("sit", name=mover.guest.name, table=table)
            overview = mover.guest.http.get(f"/r/{code}/tables.json").json()
            summaries.append(json.dumps(overview["room"]))
            public += overview["tables"]
    void_all(host, code)
    records = records_of(host.guest, code)

    hands = sum(check_connection(each.catch_up().frames, records, False) for each in sockets + held)
    frames = [json.dumps({"type": "view", "table": table, "you": NOBODY}) for table in public]
    check_connection(frames, records, is_spectator=True)
    assert not cards_in("".join(summaries))
    assert hands > 100
    assert {table for table, _ in records} == {1, 2, 3}
    assert len(tables_sat_at) > len(sockets) + 5
