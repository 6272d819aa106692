"""A seat goes to another browser, by its owner's link or by a request to the host."""

from playwright.sync_api import expect

from tests.support.browser import accessibility_problems, code_of, send, view_of, wait_until
from tests.support.client import Guest, seat_table
from tests.support.operator import paizhuo
from tests.support.panels import expect_toast, hand_of, sheet, tap


def move_by_link(source, target):
    tap(source, "Menu", "Move my seat")
    code = sheet(source).locator(".qr")
    wait_until(source, lambda: code.evaluate("(image) => image.naturalWidth"))
    link = sheet(source).get_by_label("Link", exact=True).input_value()
    target.goto(link)
    tap(target, "Continue here")
    expect(sheet(source)).to_contain_text("Your seat has moved")
    return link


def ask_for_seat(phones, code, name):
    page = phones.visit(code)
    page.get_by_label("Your name").fill(name)
    tap(page, "Join", "This is me")
    expect(page.locator(".prompt")).to_contain_text("Waiting for the host")
    expect(page.locator("#own, #buttons").get_by_role("button")).to_have_text(["Sit down"])
    return page


def code_on(page):
    return page.locator(".request-code").inner_text()


def allow(host, code):
    tap(host, "Allow")
    host.get_by_label("four digits").fill(code)
    tap(host, "Allow")


def test_a_link_moves_the_seat_and_its_hand_there_and_back(phones, server):
    code, (host,) = seat_table(server, "doudizhu", ["Ann"], rules={"players": 2})
    first, second = phones.join(code, "Pat"), phones.new()
    host.do("deal")
    hand = sorted(view_of(first)["you"]["hand"])

    for source, target in ((first, second), (second, first)):
        link = move_by_link(source, target)
        wait_until(target, lambda target=target: hand_of(target) == hand)
        expect(source.locator("#hand [data-card]")).to_have_count(0)
    second.goto(link)
    expect(second.locator("h1")).to_have_text("This link has been used")
    assert accessibility_problems(second) == []


def test_this_is_me_waits_for_the_host_and_for_the_end_of_the_round(phones, server):
    host = phones.open_room("Ann", "niu")
    dead_phone = Guest(server, "Pat").join(code_of(host))
    send(host, "deal")
    dead_phone.close()

    page = ask_for_seat(phones, code_of(host), " ｐａｔ ")
    expect(host.locator(".prompt")).to_contain_text("A new browser says it is Pat")
    assert accessibility_problems(host) == []
    allow(host, code_on(page))
    expect(page.locator(".prompt")).to_contain_text("when this round ends")
    assert view_of(page)["you"]["hand"] == []

    send(host, "void")
    expect_toast(host, "Pat moved to another browser")
    expect(page.locator("#own")).to_contain_text("Pat")
    expect(page.locator(".prompt")).to_have_count(0)


def test_the_code_tells_two_askers_apart_and_an_approval_can_be_taken_back(phones, server):
    host = phones.open_room("Ann", "niu")
    code = code_of(host)
    old_phone = Guest(server, "Pat").join(code)
    send(host, "deal")
    stranger = Guest(server).connect(code)
    stranger.do("request_seat", member=old_phone.member)
    expect(host.locator(".prompt")).to_contain_text("Pat is still connected")
    old_phone.close()
    expect(host.locator(".prompt")).not_to_contain_text("connected")
    owner = ask_for_seat(phones, code, "Pat")
    expect(host.locator(".prompt")).to_contain_text("2 new browsers")

    codes = {code_on(owner), stranger.you["request_code"]}
    allow(host, min({"0000", "0001", "0002"} - codes))
    expect(sheet(host).get_by_role("alert")).to_contain_text("not the code")
    host.get_by_label("four digits").fill(" ".join(code_on(owner)))
    tap(host, "Allow")
    expect(owner.locator(".prompt")).to_contain_text("The host agreed")
    assert stranger.catch_up().you["request"] is None

    tap(host, "Host's tools", "Take it back")
    expect_toast(owner, "The seat was not moved")


def test_a_tapped_name_asks_for_that_seat_and_the_request_can_be_withdrawn(phones, server):
    code, (host, *_) = seat_table(server, "niu", ["Ann😀", *"BCDEFGH", "Bo😀"])
    page = phones.visit(code)
    tap(page, "Ann😀", "This is me")
    expect(page.locator(".prompt")).to_contain_text("a friend can take over as host")
    tap(page, "Cancel")
    expect(page.locator(".prompt")).to_have_count(0)

    tap(page, "Sit down", "+1", "Bo😀", "This is me")
    expect(page.locator(".prompt")).to_contain_text("you are Bo😀")
    (request,) = host.catch_up().table["requests"]
    host.do("approve_seat", request=request["id"], code=code_on(page))
    expect(page.locator("#own")).to_contain_text("Bo😀")


def test_the_owner_of_a_seat_can_refuse_a_request_for_it(phones, server):
    code, _ = seat_table(server, "niu", ["Ann"])
    owner = phones.join(code, "Pat")
    page = ask_for_seat(phones, code, "Pat")
    expect(owner.locator(".prompt")).to_contain_text("asking for your seat")
    tap(owner, "Refuse")
    expect_toast(page, "The seat was not moved")
    assert view_of(owner)["you"]["seat"] == 1


def test_after_a_mistaken_request_one_can_join_under_another_name(phones, server):
    code, (host, _) = seat_table(server, "niu", ["Ann", "Pat"])
    page = ask_for_seat(phones, code, "Pat")
    tap(page, "Sit down")
    page.get_by_label("Your name").fill("Patricia")
    host.do("rename", name="Annie")
    expect(sheet(page)).to_contain_text("Annie")
    tap(page, "Join")
    expect(page.locator("#own")).to_contain_text("Patricia")
    expect(page.locator(".prompt")).to_have_count(0)


def test_the_operators_link_says_what_becomes_of_a_deserted_round(phones, server):
    code = Guest(server).open_room()
    page = phones.new()
    page.goto(paizhuo("host", code, "--data", server.data).stdout.split()[0])
    expect(page.locator("main")).to_contain_text("has been connected for 10 seconds")
