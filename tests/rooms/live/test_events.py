from rooms.live.events import EVENTS_KEPT, Event, EventFeed
from rooms.live.messages import ChatMessage
from tests.support.live import HOUR, ManualClock


def say(feed, clock, text, table=None):
    return feed.add(Event(clock.now_ms(), ChatMessage("m1", "Ann", table or 1, text), table))


def texts(events):
    return [event.message.text for event in events]


def test_a_reader_gets_the_rooms_events_and_its_own_tables_once_and_in_order():
    feed = EventFeed(clock := ManualClock())
    first = say(feed, clock, "ours", table=2)
    say(feed, clock, "all")
    say(feed, clock, "ours again", table=2)
    for _ in range(2 * EVENTS_KEPT):
        say(feed, clock, "a noisy neighbour", table=3)

    assert texts(feed.after(0, table=2)) == ["ours", "all", "ours again"]
    assert texts(feed.after(first.id, table=2)) == ["all", "ours again"]


def test_a_reader_misses_nothing_when_the_clock_is_set_back():
    feed = EventFeed(clock := ManualClock())
    read_id = say(feed, clock, "before").id
    clock.jump(-8 * HOUR)
    for later_feed in (feed, EventFeed(clock)):  # the latter as after a restart
        say(later_feed, clock, "after")
        assert texts(later_feed.after(later_feed.resume_from(read_id), table=1)) == ["after"]
