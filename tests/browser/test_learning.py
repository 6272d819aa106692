"""Practice from the lobby to a real room, and the review of a round."""

from playwright.sync_api import expect

from game.records.review import review
from tests.support.browser import accessibility_problems, code_of, send, view_of, wait_until_online
from tests.support.evenings import plant
from tests.support.panels import sheet, tap
from tests.support.tables import button, cards_in
from tools import moments


def start_practice(page, game):
    page.goto("/")
    tap(page, f"Learn {game}")
    wait_until_online(page)
    send(page, "configure", settings={"bot_seconds": 0})
    return page.locator(".coach-lesson")


def test_a_learner_is_talked_through_niu_and_goes_on_to_a_banker_and_a_real_room(phones):
    page = phones.new()
    lesson = start_practice(page, "Niu")
    expect(lesson).to_contain_text("Turn your cards over")
    assert accessibility_problems(page) == []
    tap(page, "Turn all", "Show")
    expect(lesson).to_contain_text("From low to high")
    expect(button(page, "Review")).to_have_count(0)
    expect(page.locator(".check-mark[data-verdict=joined][hidden]")).to_be_attached()
    tap(page, "Deal")
    expect(page.locator(".coach")).to_be_hidden()

    first = code_of(page)
    tap(page, "Show", "With a banker")
    expect(lesson).to_contain_text("The highest grab is the banker")
    assert code_of(page) != first
    tap(page, "Skip the explanations")
    page.reload()
    expect(button(page, "No grab")).to_be_visible()
    expect(page.locator(".coach")).to_be_hidden()

    # The table's own moves are not held against the seat, so there is nothing to criticise.
    send(page, "configure", settings={"bot_seconds": 0})
    send(page, "auto", on=True)
    page.route("**/review/*", lambda route: route.abort(), times=1)
    tap(page, "Review")
    expect(sheet(page)).to_contain_text("The server did not answer")
    tap(page, "Try again")
    expect(sheet(page)).to_contain_text("no choice that cost much")
    tap(page, "Close", "Play with friends")
    expect(page.locator("#open-room [value=niu]")).to_be_checked()

    expect(start_practice(page, "Doudizhu")).to_contain_text("landlord")
    send(page, "auto", on=True)
    tap(page, "Harder bots")
    expect(page.locator(".coach")).to_be_hidden()
    wait_until_online(page)
    levels = [member.get("level") for member in view_of(page)["table"]["members"]]
    assert levels == [None, "normal", "normal"]


def test_a_replays_review_shows_each_costly_move_and_leads_to_it(phones, server):
    evening = moments.party(doudizhu=2, rounds=1)("en")
    record = next(record for record in evening.records if record.table == 2)
    mistakes = review(record, 1)
    page = phones.new()
    page.goto(f"/r/{plant(server, evening)}/rounds/1/?table=2")
    tap(page, "Review", record.players[1].name)

    told = [f"Move {each.index + 1} cost about {each.cost} points" for each in mistakes]
    expect(page.locator(".review-move h3")).to_have_text(told)
    for mistake, shown in zip(mistakes, page.locator(".review-move").all(), strict=True):
        *_, made, better = (sorted(cards_in(line)) for line in shown.locator("dd").all())
        assert made == sorted(mistake.made.cards or ())
        assert better == sorted(mistake.advice.move.cards or ())
    assert accessibility_problems(page) == []

    tap(page, "See it in the replay")
    expect(page.get_by_label("Place in the round")).to_have_value(str(mistakes[0].index + 1))
    expect(page.locator(".sheet")).to_have_count(0)
