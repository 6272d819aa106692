"""Whether a move costs more in a room that has played for a long time."""

import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

from config.data_folder import DATABASE_FILE
from tools.benchmarks.serving.disk import written_bytes
from tools.benchmarks.serving.environments import ROOT
from tools.benchmarks.serving.processes import Generator, environment

YOUNG_ROUNDS = 10


def ageing(bench):
    """Each room has a server and a database to itself, and makes one move at a time."""
    plan = bench.plan
    with ExitStack() as stack:
        loads = {}
        for name, first_round in ("young", YOUNG_ROUNDS), ("old", plan.old_rounds):
            server = stack.enter_context(bench.start("daphne"))
            loads[name] = load = stack.enter_context(Generator(server))
            (code,) = load.do("open", count=1)["codes"]
            load.do("leave")
            # The last three warm the server up.
            fast_forward(server, code, first_round - 4)
            load.do("comeBack")
            load.do("playRounds", count=3)
        return bench.in_turns(loads, lambda load: play(load, plan.rounds_a_window))


def play(load, rounds):
    (server,) = load.servers
    before = bytes_so_far(server)
    found = load.measure("playRounds", count=rounds)
    after = bytes_so_far(server)
    return {**found, **{key: (after[key] - before[key]) / found["moves"] for key in after}}


def bytes_so_far(server):
    with closing(sqlite3.connect(server.data / DATABASE_FILE)) as database:
        (kept,) = database.execute("SELECT total(length(data)) FROM paizhuo_round").fetchone()
    return {
        "kept_bytes": kept,
        "written_bytes": written_bytes(server.pid),
    }


def fast_forward(server, code, rounds):
    command = [sys.executable, "-m", __name__, code, str(rounds)]
    variables = environment(PAIZHUO_DATA=server.data, DJANGO_SETTINGS_MODULE="config.settings")
    subprocess.run(command, env=variables, cwd=ROOT, check=True)


def play_offline(code, rounds):
    """Whole rounds by the room's own rules, stored in one write. Sockets would take minutes."""
    import django

    django.setup()
    from game.party import Change, Moment, apply
    from game.party.commands.dealing import Deal
    from game.party.commands.play import GameMove
    from rooms.clock import now_ms
    from rooms.store.snapshots import read_room
    from rooms.store.writes import save_change

    first = room = read_room(code)
    records = []
    while len(records) < rounds:
        table = room.first_table
        seat, command = 0, Deal(table.step)
        if room.in_play:
            state = table.round.state
            (seat,) = state.waiting_for
            move = table.rulebook.timeout_move(state, seat)
            command = GameMove(table.step, move.type, 3 if move.type == "bid" else None, move.cards)
        change = apply(room, room.members[seat].guest, command, Moment(now_ms(), os.urandom(32)))
        room = change.room
        records += change.records
    assert save_change(first, Change(room, tuple(records)))


if __name__ == "__main__":
    play_offline(sys.argv[1], int(sys.argv[2]))
