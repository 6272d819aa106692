import pytest

from rooms import limits
from tests.support.client import Guest, seat_table
from tests.support.server import Server

pytestmark = pytest.mark.slow  # It starts many processes.

# Rates that hardly refill, so that the counts below hold on a machine of any speed.
STRICT = """
from rooms import limits
for name in ("COMMANDS", "REFUSED_COMMANDS", "EMOTES", "WRONG_CODES"):
    setattr(limits, name, getattr(limits, name)._replace(per_second=0.001))
limits.emotes = limits.Limiter(limits.EMOTES)
limits.posted_commands = limits.Limiter(limits.COMMANDS)
limits.wrong_codes = limits.AddressLimiter(limits.WRONG_CODES)
limits.WATCHERS_A_ROOM = 30
"""


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    env = {"PAIZHUO_RATE_LIMITS": "on", "PAIZHUO_TRUSTED_PROXIES": "127.0.0.1"}
    with Server(tmp_path_factory.mktemp("strict"), env, prelude=STRICT) as running:
        yield running


def test_commands_past_the_rate_are_refused_and_a_flood_is_closed_with_4429(strict):
    code, (ann,) = seat_table(strict, names=["Ann"])
    flooder = ann.guest.connect(code)
    allowed, refused = limits.COMMANDS.burst, limits.REFUSED_COMMANDS.burst
    assert {flooder.ask("ping")["type"] for _ in range(allowed)} == {"pong"}
    assert {flooder.ask("stand")["code"] for _ in range(refused)} == {"rate_limited"}
    flooder.send("ping")

    assert flooder.close_code() == 4429
    assert ann.catch_up().you["seat"] == 0


def test_posted_commands_have_the_same_rate(strict):
    guest = Guest(strict)
    code = guest.open_room()
    answers = [guest.command(code, "ping") for _ in range(limits.COMMANDS.burst + 1)]
    assert (answers[-2]["type"], answers[-1]["code"]) == ("pong", "rate_limited")


def test_emotes_are_limited_for_each_member_over_all_tabs(strict):
    code, (ann, bo) = seat_table(strict, names=["Ann", "Bo"])
    for _ in range(limits.EMOTES.burst):
        ann.do("emote", emote="wow")
    assert ann.guest.connect(code).ask("emote", emote="wow")["code"] == "rate_limited"
    assert bo.ask("emote", emote="wow")["type"] == "view"


def test_a_guest_has_only_so_many_sockets(strict):
    code, (ann, bo) = seat_table(strict, names=["Ann", "Bo"])
    tabs = [bo.guest.connect(code, spectator=True) for _ in range(limits.SOCKETS_A_GUEST - 1)]
    assert bo.guest.dial(code).close_code() == 4429
    assert bo.guest.poll(code).status_code == 429

    bo.close()
    ann.until_online([ann.member])
    assert bo.guest.connect(code).member == bo.member
    assert tabs[0].ask("ping")["type"] == "pong"


def test_a_room_full_of_watchers_still_lets_its_members_in(strict):
    code, (ann,) = seat_table(strict, names=["Ann"])
    crowd = [guest.connect(code) for guest in (Guest(strict), Guest(strict)) for _ in range(15)]
    assert Guest(strict).dial(code).close_code() == 4429

    version = ann.guest.connect(code).do("rename", name="Annie")["version"]
    assert all(watcher.until(lambda view: view["version"] == version) for watcher in crowd)


def test_an_address_that_guesses_codes_is_shut_out_but_for_the_members_behind_it(strict):
    code, (ann,) = seat_table(strict, names=["Ann"])
    guesser, elsewhere = Guest(strict), Guest(strict)
    for guest in (guesser, ann.guest):
        guest.headers["X-Forwarded-For"] = guest.http.headers["X-Forwarded-For"] = "192.0.2.7"
    for _ in range(limits.WRONG_CODES.burst // 2):
        assert guesser.poll("ZZZZZZ").status_code == 404
        assert guesser.dial("ZZZZZZ").close_code() == 4404

    for tried in ("ZZZZZZ", code):
        assert guesser.dial(tried).close_code() == 4429
        assert guesser.poll(tried).status_code == 429
        assert guesser.http.get(f"/r/{tried}/").status_code == 429
    assert ann.guest.connect(code).member == ann.member
    assert elsewhere.connect(code).table["code"] == code


def test_with_limits_off_any_rate_is_answered(server):
    _, (ann,) = seat_table(server, names=["Ann"])
    sent = [ann.send("ping") for _ in range(400)]
    assert all(ann.answer(each)["type"] == "pong" for each in sent)
