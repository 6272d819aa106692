"""The project's targets. Each function yields (measure, target, what was found, whether met)."""

SAME_WITHIN = 0.1


def targets(results, plan):
    for judge in saturated, paced, ageing, watched, bots, sockets, rules:
        if judge.__name__ in results:
            yield from judge(results[judge.__name__], plan)


def saturated(found, plan):
    cost = {name: each["server_us"] for name, each in found["few"].items()}
    for name, label, wanted in ("daphne", "Daphne", 1.5), ("uvicorn", "uvicorn", 2.2):
        times = cost["boardgame"] / cost[name]
        measure = f"Moves a CPU second on {label}, {plan.few_rooms} rooms"
        yield measure, f"{wanted} × boardgame.io", f"{times:.2f} ×", times >= wanted
    growth = found["many"]["daphne"]["server_us"] / cost["daphne"] - 1
    measure = f"CPU a move, from {plan.few_rooms} rooms to {plan.many_rooms}"
    yield measure, "+25% at most", f"{growth:+.0%}", growth <= 0.25


def paced(found, plan):
    share = found["daphne"]["players_ms"]["p99"] / found["boardgame"]["players_ms"]["p99"]
    measure = f"p99 to all three seats, {plan.many_rooms} rooms at a move a second"
    yield measure, "0.2 × boardgame.io's at most", f"{share:.2f} ×", share <= 0.2


def ageing(found, plan):
    for what, unit, figure in (
        ("Time", "µs", lambda room: 1e6 / room["moves_a_second"]),
        ("Bytes written", "B", lambda room: room["written_bytes"]),
        ("Bytes kept", "B", lambda room: room["kept_bytes"]),
    ):
        young, old = figure(found["young"]), figure(found["old"])
        yield (
            f"{what} a move, from round 10 and from round {plan.old_rounds:,}",
            f"the same, within {SAME_WITHIN:.0%}",
            f"{young:,.0f} and {old:,.0f} {unit}",
            old <= young * (1 + SAME_WITHIN),
        )


def watched(found, plan):
    watchers, players = found["watchers_ms"]["p99"], found["players_ms"]["p99"]
    measure = f"p99 to the last of {plan.watchers} watchers"
    yield measure, "under 100 ms", f"{watchers:.0f} ms", watchers < 100
    first, moves = found["players_first"], found["moves"]
    result = f"{first} of {moves} moves; p99 {players:.1f} ms"
    yield "The players have it before any watcher", "always", result, first == moves


def bots(found, plan):
    p99 = found["players_ms"]["p99"]
    spread = "{:.1f}–{:.1f}".format(*found["p99_range"])
    result = f"{p99:.1f} ms ({spread}), during {found['bot_moves']} moves by bots"
    yield f"p99 beside {plan.bot_tables} tables of bots", "50 ms at most", result, p99 <= 50


def sockets(found, plan):
    idle, restart = found["idle"], found["restart"]
    first, second = idle["crowds"]
    result = f"{first['kb_each']:.1f} KB, and {first['server_busy']:.0%} of a core"
    measure = f"Memory for each of {idle['sockets']:,} idle sockets"
    yield measure, "40 KB at most", result, first["kb_each"] <= 40
    yield (
        "The same, after they left and as many came again",
        f"no more, within {SAME_WITHIN:.0%}",
        f"{second['kb_each']:.1f} KB",
        second["kb_each"] <= first["kb_each"] * (1 + SAME_WITHIN),
    )
    measure = f"From `kill -9` until {restart['clients']:,} clients have a view again"
    yield measure, "15 s at most", f"{restart['seconds']:.1f} s", restart["seconds"] <= 15


def rules(found, plan):
    leads, games = found["leads of a 20-card hand, µs"], found["random self-play, games a second"]
    if "rlcard" in leads:
        times = leads["rlcard"] / leads["paizhuo"]
        result = "{:.1f} × ({paizhuo:.0f} µs against {rlcard:.0f})".format(times, **leads)
        yield "Listing the leads of a 20-card hand", "3 × RLCard", result, times >= 3
        times = games["paizhuo"] / games["rlcard"]
        result = "{:.1f} × ({paizhuo:,.0f} a second against {rlcard:.0f})".format(times, **games)
        yield "Random games", "5 × RLCard", result, times >= 5
    slowest = max(found["slowest selection to judge, µs"].values())
    yield "The slowest selection to judge", "under 1 ms", f"{slowest / 1000:.2f} ms", slowest < 1000
    seconds = found["start to finish, s"].values()
    result = f"{min(seconds):.2f} to {max(seconds):.2f} s"
    yield "`deal` and `judge`, start to finish", "under 0.3 s", result, max(seconds) < 0.3
