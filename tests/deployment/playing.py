"""A round of Niu in browsers, by taps alone."""

from playwright.sync_api import expect

from tests.support.tables import button

# Everyone is dealt five cards, and then only shows them.
SHORTEST_RULES = {"banker": "none"}


def deal(host, *others):
    button(host, "Deal").tap()
    for page in host, *others:
        expect(page.locator("#hand [data-card]")).to_have_count(5)


def show_hands(*pages):
    for page in pages:
        button(page, "Show").tap()
    for page in pages:
        expect(page.locator(".niu-rank")).to_have_count(len(pages))
