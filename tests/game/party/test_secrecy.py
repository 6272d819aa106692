"""Whatever a viewer may not see can be changed without changing one byte that they are sent."""

import base64
from collections import Counter
from contextlib import suppress

import msgspec
import pytest
from msgspec.structs import replace

from game import party as rooms
from game.doudizhu.dealing import deal_in_clumps, draw_wilds
from game.party.tables import predictions
from game.refusal import Refusal
from game.shuffle import Stream, open_stream, shuffle
from tests.support.random_party import GUESTS, OPENINGS, RandomParty

pytestmark = pytest.mark.slow

SECRET_CHOICES = {"grabbing": "grab", "betting": "bet", "doubling": "double"}


def as_if_dealt_fairly(round_, game):
    """A deck that gives the round's hands one card at a time, and the stream for its draws."""
    deck, stream = shuffle(game.deck(round_.rules), open_stream(round_.secret, round_.cuts))
    if round_.rules.get("shuffle") != "clumped":
        return deck, stream
    hands, bottom, stream = deal_in_clumps(round_.state.variant, round_.seats, deck, stream)
    dealt = [card for turn in zip(*hands.values(), strict=True) for card in turn]
    return (*dealt, *(Counter(deck) - Counter([*dealt, *bottom])).elements(), *bottom), stream


def known_draws(round_, stream):
    """Those that everyone sees before the bidding."""
    first, stream = stream.below(len(round_.seats))
    return first, round_.rules.get("second_wild") and draw_wilds(round_.state.variant, stream)[1]


def visible_cards(table, deck, seat):
    """By the written rules, and not by what the views happen to show."""
    round_, phase = table.round, table.phase
    size = {"niu": 5, "doudizhu": 25 if table.rules.get("players") == 4 else 17}[table.game]
    count = len(round_.seats)
    hands = {one: deck[turn : count * size : count] for turn, one in enumerate(round_.seats)}
    own = hands.get(seat, ())
    seen = {card for move in round_.moves for card in move.cards or ()}
    seen.update(card for move in round_.moves if move.type == "show" for card in hands[move.seat])
    if table.game == "doudizhu":
        bottom = deck[-(8 if count == 4 else 3) :]
        return seen | set(own) | set(() if phase == "bidding" else bottom)
    if phase == "showing":
        return seen | set(own)
    return seen | set(own[:4] if table.rules["banker"] == "grab_seen" else ())


def other_round(table, seat, is_own, random):
    """The same round with the hidden cards, choices and draws all changed."""
    game, round_ = table.rulebook, table.round
    phase = game.phase(round_.state)
    deck, stream = as_if_dealt_fairly(round_, game)
    visible = visible_cards(table, deck, seat)
    hidden = [card for card in deck if card not in visible]
    random.shuffle(hidden)
    swapped = tuple(card if card in visible else hidden.pop() for card in deck)
    if phase in ("bidding", "grabbing"):
        known = known_draws(round_, stream)
        while known_draws(round_, stream := Stream(random.randbytes(32))) != known:
            pass
    state = game.start(
        round_.rules | {"shuffle": "fair"}, round_.seats, swapped, stream, round_.carried
    )
    for move in round_.moves:
        if move.type == SECRET_CHOICES.get(phase) and not (is_own and move.seat == seat):
            move = replace(move, choice=random.choice(game.actions(state, move.seat)[0].choices))
        state, _ = game.apply(state, move)
    return replace(table, round=replace(round_, state=state))


def other_world(party, member):
    """The room with all that one member may not see changed, at every table."""
    room, random = party.room, party.random
    tables = dict(room.tables)
    yous = (
        [party.you(member.guest, number) for number in tables]
        if member and room.shared_hands
        else []
    )
    watching = next((you["watching"] for you in yous if you["watching"]), None)
    if watching:
        assert party.shared[member.id] == watching["member"]
        assert not any(member.id in table.seats for table in room.tables.values())
    for number, table in room.tables.items():
        if table.in_play:
            player = table.round.player_for(member.id) if member else None
            shared = watching and table.round.player_for(watching["member"])
            assert not (player and shared), "nobody sees two hands of a round"
            seen = player or shared
            tables[number] = other_round(table, seen.seat if seen else None, bool(player), random)
            tables[number].round.predictions = other_predictions(table, member, random)
    return replace(room, tables=tables)


def other_predictions(table, member, random):
    """While calls are open, everyone else has called at random, or not at all."""
    round_ = table.round
    if not predictions.are_open(table):
        return round_.predictions
    own = {one: side for one, side in round_.predictions.items() if member and one == member.id}
    sides = table.rulebook.sides(round_.state)
    return {f"m9{n}": random.choice(sides) for n in range(random.randrange(3))} | own


def bytes_for(party, room, guest):
    """The views, what a bot would be given, and the answers to some tries at others' cards."""
    views, member = rooms.Views(room), room.member_for(guest)
    sent = [rooms.room_view(room)]
    for number, table in room.tables.items():
        sent += [views.table(number), views.you(views.viewer(guest, number))]
        if member and table.is_playing(member.id):
            sent.append(rooms.sight_of(room, member.id))
        for card in ("3S", "KH", "RJ"):
            play = party.read("play", cards=[card], step=table.step)
            try:
                rooms.apply(room, guest, play, rooms.Moment(party.now, bytes(32)), number)
            except Refusal as refusal:
                sent.append([refusal.code, str(refusal), refusal.details])
    return msgspec.json.encode(sent)


@pytest.mark.parametrize(("game", "preset", "tables"), OPENINGS)
def test_no_viewers_bytes_depend_on_what_they_may_not_see(game, preset, tables):
    compared = changed = 0
    for seed in range(3):
        party = RandomParty(game, preset, seed, tables)
        with suppress(Refusal):
            doubling = {"doubling": seed == 1, "super_doubling": seed == 1}
            party.send("ann", "configure", rules=doubling | {"open_hand": seed == 2})
        for _ in range(120):
            party.step()
            room = party.room
            if not room.in_play:
                continue
            secrets = [table.next_secret for table in room.tables.values()]
            secrets += [table.round.secret for table in room.tables.values() if table.in_play]
            watchers = [party.guest_of(watch.watcher) for watch in room.shared_hands[:1]]
            for guest in (None, party.host, party.random.choice(GUESTS), *watchers):
                other = other_world(party, room.member_for(guest))
                sent = bytes_for(party, room, guest)
                assert sent == bytes_for(party, other, guest)
                for secret in secrets:
                    assert secret.hex().encode() not in sent
                    assert base64.b64encode(secret) not in sent
                assert not any(f'"{one}"'.encode() in sent for one in GUESTS), "a guest's id leaked"
                compared += 1
                changed += other.tables != room.tables
    assert changed > compared / 2 > 100
