"""Two processes, while Redis, PostgreSQL or one of the two fails."""

import psycopg
import pytest
import redis

from rooms.live.presence import RENEW_SECONDS
from tests.support.client import Guest, agree, make_move, simple_move
from tests.support.server import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def table(cluster):
    """A round in play. Ann and Cy are connected to one process, and Bo to the other."""
    here, there = cluster.servers
    ann = Guest(here, "Ann")
    code = ann.open_room()
    players = [ann.connect(code), Guest(there, "Bo").join(code), Guest(here, "Cy").join(code)]
    agree(players)[0].do("configure", rules={"landlord": "random"}, settings={"turn_seconds": 0})
    players[0].do("deal")
    for player in agree(players):
        player.until_online([each.member for each in players])
    return code, players


@pytest.fixture
def database(cluster):
    with psycopg.connect(cluster.postgres.url) as connection:
        yield connection


def try_a_move(players):
    (mover,) = (player for player in players if simple_move(player.view))
    kind, fields = simple_move(mover.view)
    return mover.ask(kind, **fields)


def subscribers(cluster, code):
    with redis.Redis.from_url(cluster.redis.url) as client:
        channels = client.pubsub_channels(f"paizhuo-*__group__room.{code}")
        return sum(client.pubsub_numsub(channel)[0][1] for channel in channels)


def test_redis_carries_no_card_and_a_room_that_was_left_is_unsubscribed(cluster, table):
    code, players = table
    assert subscribers(cluster, code) == 2
    with redis.Redis.from_url(cluster.redis.url) as client, client.pubsub() as tap:
        tap.psubscribe("*")
        tap.get_message(timeout=30)
        make_move(players)
        heard = []
        while not any(b"version" in data and code.encode() in data for data in heard):
            heard.append(tap.get_message(timeout=30)["data"])
    assert max(map(len, heard)) < 100

    for player in players:
        player.close()
    eventually(lambda: subscribers(cluster, code) == 0)


def test_without_redis_play_goes_on_and_nobody_is_away(cluster, table):
    code, (ann, bo, cy) = table
    for player in (ann, bo, cy):
        player.frames.clear()
    cluster.redis.crash()
    try:
        for _ in range(3):
            make_move([ann, bo, cy])
        # Bo's process has not heard of this, and must not refuse him for being behind.
        ann.do("hand_over", member=bo.member)
        assert bo.ask("lock", on=True)["type"] == "view"
        version = ann.do("rename", name="Annie")["version"]
        assert bo.guest.connect(code).view["version"] >= version
        assert ann.guest.http.get("/healthz").json()["redis"] is False
        # Nor can Ann's process hear that Cy has only moved to the other.
        cy.close()
        cy = cy.guest.connect(code, via=cluster.servers[1])
        make_move([ann, bo, cy])
    finally:
        cluster.redis.start()

    eventually(lambda: subscribers(cluster, code) == 2)
    bo.do("emote", emote="heart")
    ann.expect(lambda message: message["type"] == "emote")
    for player in (ann, bo, cy):
        assert all(
            len(each["online"]) == 3 for each in player.catch_up().messages if "online" in each
        )
    cy.close()
    bo.until_online([ann.member, bo.member])


def test_without_postgresql_commands_are_unavailable_and_then_play_resumes(cluster, table):
    code, players = table
    before = players[0].table
    cluster.postgres.crash()
    try:
        assert try_a_move(players)["code"] == "unavailable"
        assert players[1].guest.dial(code).close_code() == 4503
        assert players[1].guest.poll(code).status_code == 503
        assert [player.catch_up().table for player in players] == [before] * 3
    finally:
        cluster.postgres.start()

    for _ in range(3):
        make_move(players)


def test_a_connection_that_died_while_idle_costs_no_command(table, database):
    _, players = table
    others = "FROM pg_stat_activity WHERE usename = 'paizhuo' AND pid <> pg_backend_pid()"
    database.execute(f"SELECT pg_terminate_backend(pid, 30000) {others} AND datname IS NOT NULL")
    for _ in range(3):
        make_move(players)


def test_a_room_whose_row_is_locked_fails_alone(cluster, table, database):
    code, players = table
    neighbours = [Guest(server) for server in cluster.servers for _ in range(2)]
    neighbours = [guest.connect(guest.open_room()) for guest in neighbours]
    database.execute("SELECT 1 FROM paizhuo_room WHERE code = %s FOR UPDATE", [code])
    stuck = [player.send("rename", name=f"Stuck {player.member}") for player in players]
    busy = [[each.send("rename", name=f"N{n}") for n in range(5)] for each in neighbours]

    for player, sent in zip(players, stuck, strict=True):
        assert player.answer(sent)["code"] == "unavailable"
    for neighbour, sent in zip(neighbours, busy, strict=True):
        assert {neighbour.answer(each)["type"] for each in sent} == {"view"}
    database.rollback()
    make_move(players)


def test_the_members_of_a_stalled_process_are_away_only_while_it_stalls(cluster, table):
    _, (ann, bo, cy) = table
    there = cluster.servers[1]
    there.freeze()
    try:
        ann.until_online([ann.member, cy.member])
    finally:
        there.thaw()
    ann.expect(lambda message: bo.member in message.get("online", ()), RENEW_SECONDS / 3)


def test_the_members_of_a_killed_process_are_away_and_can_come_to_the_other(cluster, table):
    code, (ann, bo, cy) = table
    here, there = cluster.servers
    there.kill()
    try:
        ann.until_online([ann.member, cy.member])
        assert bo.guest.connect(code, via=here).you == bo.you
    finally:
        there.start()
