"""A table with one phone at it, the host's. The other players are sockets."""

import re

from playwright.sync_api import expect

from tests.support.browser import wait_until_online
from tests.support.client import Guest, make_move

MOST_DEALS = 200


def button(page, name):
    if name == "Play":  # it goes on to say what the pick is
        return page.get_by_role("button", name=re.compile(r"^Play\b"))
    return page.get_by_role("button", name=name, exact=True)


def cards_in(locator):
    script = "(cards) => cards.map((card) => card.dataset.card)"
    return locator.locator("[data-card]").evaluate_all(script)


def picked(page):
    return page.locator(".hand-card[aria-pressed=true]")


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_at(locator):
    """Where the element is, whether or not it is within a finger's reach."""
    expect(locator).to_be_visible()
    locator.page.touchscreen.tap(*centre(locator))


def slide_finger(page, *points):
    """A real touch, which the browser may take for a scroll if the page lets it."""
    session = page.context.new_cdp_session(page)
    kinds = ["touchStart"] + ["touchMove"] * (len(points) - 1)
    for kind, (x, y) in zip(kinds, points, strict=True):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


class Table:
    def __init__(
        self, phones, server, game="doudizhu", players=3, rules=None, page=None, **options
    ):
        host = Guest(server, "Ann")
        self.code = host.open_room(game)
        host.command(self.code, "configure", rules=rules or {}, settings={"turn_seconds": 300})
        self.others = [Guest(server, f"Guest {n}").join(self.code) for n in range(2, players + 1)]
        self.page = page or phones.new(**options)
        phones.sign_in(self.page, host)
        self.page.goto(f"/r/{self.code}/")
        wait_until_online(self.page)
        self.host = host

    @property
    def view(self):
        return self.host.poll(self.code).json()

    def send(self, kind, step=None, **fields):
        """As the phone's owner, behind the page's back."""
        step = step or self.view["table"]["step"]
        answer = self.host.command(self.code, kind, step=step, **fields)
        assert answer["type"] != "error", answer
        return answer

    def deal_until(self, holds):
        """Deal and void until `holds(view)` for the phone's view."""
        view = self.view
        for _ in range(MOST_DEALS):
            if holds(view := self.send("deal", view["table"]["step"])):
                return view
            view = self.send("void", view["table"]["step"])
        raise AssertionError("No such deal came.")

    def give_landlord_to(self, seat):
        """Under `points`: the others pass until that seat bids 3."""
        while (view := self.view)["table"]["phase"] == "bidding":
            (turn,) = view["table"]["round"]["waiting_for"]
            self.move_as(turn, "bid", choice=3 if turn == seat else 0)
        return view

    def deal_as_landlord(self):
        self.send("deal")
        return self.give_landlord_to(0)

    def move_as(self, seat, kind, **fields):
        return (self.others[seat - 1].do if seat else self.send)(kind, **fields)

    def let_others_move(self):
        """Until the round waits for the phone alone, or has ended."""
        while set(self.others[0].catch_up().table["round"]["waiting_for"]) - {0}:
            make_move(self.others)

    def close(self):
        for socket in self.others:
            socket.close()
