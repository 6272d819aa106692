"""Large print, as a guest chooses it on joining and as the host switches it for them."""

from playwright.sync_api import expect

from tests.support.browser import code_of
from tests.support.panels import expect_toast, sheet, tap


def test_the_guest_and_the_host_each_see_and_can_undo_what_the_other_chose(phones):
    host = phones.open_room("Ann")
    guest = phones.visit(code_of(host))
    large = guest.locator("html.large-print")
    guest.locator("[name=name]").fill("Gran")
    tap(guest, "Large print")
    expect(large).to_be_attached()
    tap(guest, "Join")

    tap(host, "Host's tools")
    sheet(host).locator("[data-id=m2]").tap()
    switch = sheet(host).get_by_role("switch", name="Large print")
    expect(switch).to_be_checked()
    tap(host, "Large print")
    expect(large).to_have_count(0)
    expect_toast(guest, "Ann switched large print off for Gran")

    address = guest.url
    guest.goto("/judge/")
    tap(host, "Large print")
    expect(switch).to_be_checked()
    guest.goto(address)
    expect(large).to_be_attached()

    tap(guest, "Menu", "Large print")
    expect(switch).not_to_be_checked()
    expect(large).to_have_count(0)
