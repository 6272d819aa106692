import pytest

from rooms import limits
from rooms.limits import AddressLimiter, Rate


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(limits, "time", Clock())
    return limits.time


def test_an_allowance_comes_back_at_its_rate_and_no_further_than_its_burst(clock):
    limiter = AddressLimiter(Rate(burst=2, per_second=0.5))
    assert [limiter.spend("a") for _ in range(3)] == [True, True, False]
    assert (limiter.is_spent("a"), limiter.is_spent("b")) == (True, False)
    clock.now = 2
    assert [limiter.spend("a") for _ in range(2)] == [True, False]
    clock.now = 1000
    assert [limiter.spend("a") for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_one_machines_addresses_share_an_allowance(clock, first, second, shared):
    limiter = AddressLimiter(Rate(burst=1, per_second=1))
    limiter.spend(first)
    assert limiter.is_spent(second) == shared


def test_guessing_pins_from_many_addresses_of_one_machine_gains_nothing(clock):
    tries = [limits.pins.spend(f"2001:db8:7::{n:x}") for n in range(limits.PINS.burst + 1)]
    assert tries.count(True) == limits.PINS.burst


def test_only_so_many_addresses_are_remembered(clock, monkeypatch):
    monkeypatch.setattr(AddressLimiter, "KEYS_KEPT", 2)
    limiter = AddressLimiter(Rate(burst=1, per_second=1))
    for address in "abac":
        limiter.spend(address)
    assert [limiter.is_spent(address) for address in "abc"] == [True, False, True]
