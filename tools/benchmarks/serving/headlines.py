"""The main figures. Each function yields what was measured, and what was found."""

import numpy


def headlines(results, plan):
    for summary in saturated, paced, party, screens, ageing, watched, bots, sockets, rules:
        if summary.__name__ in results:
            yield from summary(results[summary.__name__], plan)


def saturated(found, plan):
    cost = {name: each["server_us"] for name, each in found["few"].items()}
    turns = {name: each["server_us_turns"] for name, each in found["few"].items()}

    def ratio(name, other):
        """The median over the turns, and their middle half."""
        low, middle, high = numpy.quantile(
            numpy.divide(turns[name], turns[other]), (0.25, 0.5, 0.75)
        )
        return f"{middle:.2f} ({low:.2f}–{high:.2f})"

    measure = f"Moves a CPU second on Daphne, {plan.few_rooms} rooms"
    yield measure, f"{ratio('boardgame', 'daphne')} × boardgame.io"
    growth = found["many"]["daphne"]["server_us"] / cost["daphne"] - 1
    yield f"CPU a move, from {plan.few_rooms} rooms to {plan.many_rooms}", f"{growth:+.0%}"


def paced(found, plan):
    p99 = {name: each["players_ms"]["p99"] for name, each in found.items()}
    measure = f"p99 to all three seats, {plan.many_rooms} rooms at a move a second"
    yield (
        measure,
        "{daphne:.1f} ms, of which the disk {disk:.1f}; boardgame.io {boardgame:.1f} ms".format(
            **p99
        ),
    )


def party(found, plan):
    for what, unit, key in (
        ("CPU", "µs", "server_us"),
        ("Bytes written", "B", "written_bytes"),
        ("Bytes sent", "B", "sent_bytes"),
    ):
        one, many = found["one"][key], found["many"][key]
        measure = f"{what} a move, in a room of one table and of {plan.party_tables}"
        yield measure, f"{one:,.0f} and {many:,.0f} {unit}"
    delays = "p50 {p50:.1f} ms, p99 {p99:.1f} ms".format(**found["paced"]["players_ms"])
    measure = f"A move a second at each of {plan.party_tables} tables"
    yield measure, f"{delays}, at {found['paced']['server_busy']:.0%} of a core"


def screens(found, plan):
    for name, label in ("phone", "a phone with Scores open"), ("tv", "the TV"):
        first, later = (found[name][key] / 1000 for key in ("first_bytes", "bytes_a_minute"))
        measure = f"Sent to {label}, while each of {plan.party_tables} tables moves every 3 s"
        yield measure, f"{later:,.0f} KB a minute, after {first:,.0f} KB at first"


def ageing(found, plan):
    for what, unit, figure in (
        ("Time", "µs", lambda room: 1e6 / room["moves_a_second"]),
        ("Bytes written", "B", lambda room: room["written_bytes"]),
        ("Bytes kept", "B", lambda room: room["kept_bytes"]),
    ):
        measure = f"{what} a move, from round 10 and from round {plan.old_rounds:,}"
        yield measure, f"{figure(found['young']):,.0f} and {figure(found['old']):,.0f} {unit}"


def watched(found, plan):
    watchers, players = found["watchers_ms"]["p99"], found["players_ms"]["p99"]
    yield f"p99 to the last of {plan.watchers} watchers", f"{watchers:.0f} ms"
    result = f"{found['players_first']} of {found['moves']}; p99 {players:.1f} ms"
    yield "Moves that reach the players before any watcher", result


def bots(found, plan):
    p99 = found["players_ms"]["p99"]
    spread = "{:.1f}–{:.1f}".format(*found["p99_range"])
    result = f"{p99:.1f} ms ({spread}), during {found['bot_moves']} moves by bots"
    yield f"p99 beside {plan.bot_tables} tables of bots", result


def sockets(found, plan):
    idle, restart = found["idle"], found["restart"]
    first, second = idle["crowds"]
    result = f"{first['kb_each']:.1f} KB, and {first['server_busy']:.0%} of a core"
    yield f"Memory for each of {idle['sockets']:,} idle sockets", result
    yield "The same, after they left and as many came again", f"{second['kb_each']:.1f} KB"
    measure = f"From `kill -9` until {restart['clients']:,} clients have a view again"
    yield measure, f"{restart['seconds']:.1f} s"


def rules(found, plan):
    leads, games = found["leads of a 20-card hand, µs"], found["random self-play, games a second"]
    if "rlcard" in leads:
        result = "{paizhuo:.0f} µs, against RLCard's {rlcard:.0f}".format(**leads)
        yield "Listing the leads of a 20-card hand", result
        result = "{paizhuo:,.0f} a second, against RLCard's {rlcard:.0f}".format(**games)
        yield "Random games", result
    slowest = max(found["slowest selection to judge, µs"].values())
    yield "The slowest selection to judge", f"{slowest / 1000:.2f} ms"
    for what, milliseconds in found["slowest hand with two wilds, ms"].items():
        yield f"The slowest hand with two wilds: {what}", f"{milliseconds:.1f} ms"
    yield "Seating 120 people", "{120 people:.0f} ms".format(**found["slowest seating, ms"])
    seconds = found["start to finish, s"].values()
    yield "`deal` and `judge`, start to finish", f"{min(seconds):.2f} to {max(seconds):.2f} s"
