"""Picking that knows the game, and a play that leaves the hand before it is answered."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.support.panels import sheet, tap
from tests.support.tables import button, cards_in, centre, picked, slide_finger

FACES = "3456789TJQKA"


def faces_in(view):
    return Counter(card[0] for card in view["you"]["hand"])


def leading(open_table, holds, **options):
    """The phone is the landlord, with a hand for which `holds` is true."""
    table = open_table(rules={"landlord": "random"}, **options)
    view = table.deal_until(
        lambda view: view["table"]["round"]["landlord"] == 0 and holds(faces_in(view))
    )
    expect(table.page.locator(".bar")).to_contain_text(f"Round {view['table']['round']['number']} ")
    return table, faces_in(view)


def cards_of(page, face):
    return page.locator(f".hand-card:has([data-card^='{face}'])")


def untidy_run(faces):
    """Five faces in a row, with spare cards among them but not of every one."""
    runs = (FACES[low : low + 5] for low in range(8))
    fitting = (run for run in runs if min(faces[face] for face in run) == 1)
    return next((run for run in fitting if sum(faces[face] for face in run) >= 7), None)


def wait_for_the_list(page):
    """The Play button can name a pick only once the server's list has come."""
    page.locator(".hand-card").last.tap()
    expect(page.locator("#pick-verdict")).to_be_visible()
    page.locator(".centre").tap()
    expect(picked(page)).to_have_count(0)


def test_a_swipe_picks_the_straight_in_it_and_a_tap_overrides_that(open_table):
    table, faces = leading(open_table, untidy_run, width=844, height=390)
    page, run = table.page, untidy_run(faces)
    wait_for_the_list(page)
    slide_finger(page, centre(cards_of(page, run[-1]).first), centre(cards_of(page, run[0]).last))
    expect(page.locator("#pick-verdict")).to_have_text("Straight")
    assert "".join(card[0] for card in cards_in(picked(page))) == run[::-1]

    picked(page).first.tap()
    expect(picked(page)).to_have_count(4)
    expect(page.locator("#pick-verdict")).to_have_text("Not a play")


def test_against_a_pair_a_tap_picks_the_pair_and_play_says_if_it_is_too_low(open_table):
    table = open_table(rules={"landlord": "random"})

    def lead_between_two_pairs(view):
        theirs = faces_in(table.others[1].catch_up().view)
        pairs = [face for face in FACES if faces_in(view)[face] == 2]
        between = FACES[FACES.index(pairs[0]) + 1 : FACES.index(pairs[-1])] if pairs else ""
        lead = next((face for face in between if theirs[face] >= 2), None)
        return view["table"]["round"]["landlord"] == 2 and lead and (pairs[0], lead, pairs[-1])

    low, lead, high = lead_between_two_pairs(table.deal_until(lead_between_two_pairs))
    table.move_as(
        2, "play", cards=[card for card in table.others[1].you["hand"] if card[0] == lead][:2]
    )
    page = table.page
    expect(page.locator(".to-beat [data-card]")).to_have_count(2)
    wait_for_the_list(page)
    cards_of(page, low).first.tap()
    cards_of(page, low).last.tap()
    expect(page.locator("#pick-verdict")).to_have_text("Too low")
    button(page, "Clear").tap()
    cards_of(page, high).first.tap()
    expect(picked(page)).to_have_count(2)
    expect(page.locator("#pick-verdict")).to_contain_text("Pair of")


def test_grouping_puts_a_bomb_first_and_sorting_puts_it_back(open_table):
    table, faces = leading(
        open_table,
        lambda faces: list(faces.values()).count(4) == 1 and not faces["R"] and faces["2"] < 4,
    )
    page, bomb = table.page, faces.most_common(1)[0][0]
    by_face = cards_in(page.locator("#hand"))
    tap(page, "Group by combination")
    expect(page.locator(".hand-card").first.locator(f"[data-card^='{bomb}']")).to_be_visible()
    tap(page, "Sort by face")
    assert cards_in(page.locator("#hand")) == by_face


def test_a_play_leaves_the_hand_unanswered_and_comes_back_if_it_is_refused(open_table, phones):
    page, held = phones.new(), []

    def hold_plays(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda frame: (
                held.append((server, frame)) if '"type":"play"' in frame else server.send(frame)
            )
        )

    page.route_web_socket("**/ws/**", hold_plays)
    table = open_table(page=page)
    table.deal_as_landlord()
    expect(page).to_have_title(re.compile("Your turn"))
    page.locator(".hand-card").last.tap()
    button(page, "Play").tap()
    expect(page.locator(".to-beat.pending [data-card]")).to_have_count(1)
    expect(page.locator(".hand-card")).to_have_count(19)
    assert table.others[0].catch_up().table["round"]["last"] is None

    table.send("pause", on=True)
    ((server, frame),) = held
    server.send(frame)
    expect(page.locator(".toast-error")).to_contain_text("paused")
    expect(page.locator(".hand-card")).to_have_count(20)
    expect(page.locator(".to-beat")).to_have_count(0)
    expect(picked(page)).to_have_count(1)


def test_earlier_plays_can_be_looked_at(open_table):
    table = open_table()
    lowest = table.deal_as_landlord()["you"]["hand"][0]
    table.send("play", cards=[lowest])
    table.let_others_move()
    tap(table.page, "Earlier plays")
    expect(sheet(table.page).locator(".trick li")).to_have_count(3)
    assert cards_in(sheet(table.page)) == [lowest]


def test_sideways_cards_are_a_quarter_of_the_height_in_the_hand_and_a_sixth_on_the_table(
    open_table,
):
    table = open_table(width=844, height=390)
    lowest = table.deal_as_landlord()["you"]["hand"][0]
    expect(table.page.locator(".hand-card")).to_have_count(20)
    assert table.page.locator(".hand-card .card").first.bounding_box()["height"] >= 390 / 4
    table.send("play", cards=[lowest])
    assert table.page.locator(".to-beat .card").bounding_box()["height"] >= 390 / 6


def test_large_print_makes_faces_and_text_half_as_large_again_and_20_cards_still_fit(open_table):
    table = open_table()
    table.deal_as_landlord()
    page = table.page
    expect(page.locator(".hand-card")).to_have_count(20)

    def sizes():
        face = "(index) => index.getScreenCTM().a"
        text = "(text) => parseFloat(getComputedStyle(text).fontSize)"
        texts = (".seat .name", "[data-key=play]", ".turn-prompt")
        return [page.locator("#hand .card-index").first.evaluate(face)] + [
            page.locator(each).first.evaluate(text) for each in texts
        ]

    before = sizes()
    tap(page, "Menu", "Large print", "Close")
    assert min(large / usual for large, usual in zip(sizes(), before, strict=True)) > 1.499
    for index in page.locator("#hand .card-index").all():
        expect(index).to_be_in_viewport(ratio=1)
    page.reload()
    expect(page.locator(".large-print .hand-card")).to_have_count(20)
