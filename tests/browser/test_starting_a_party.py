"""From the page on the host's laptop to a room on the TV, by scanning."""

from urllib.parse import urlsplit

import httpx
from playwright.sync_api import expect

from tests.support.browser import HOST, accessibility_problems, code_of, scan
from tests.support.desktop import Desktop

ON_TWO_NETWORKS = f"""
from rooms.addresses import Binding
Binding.origins = lambda self: [f"http://{{host}}:{{self.port}}" for host in ("{HOST}", "10.8.0.2")]
Binding.only_here = False
"""
LAPTOP = {"width": 1280, "height": 720, "is_mobile": False, "has_touch": False}


def test_a_host_starts_a_party_gets_the_room_back_and_stops(start_server, phones_for, tmp_path):
    desktop = Desktop(tmp_path)
    server = start_server(args=["--open"], env=desktop.env, prelude=ON_TWO_NETWORKS)
    phones = phones_for(server)
    laptop = phones.new(**LAPTOP)
    laptop.clock.install()
    laptop.goto(desktop.link())
    expect(laptop.locator("#welcome")).to_contain_text("Waiting for the first phone")
    assert "#" not in laptop.url
    assert scan(laptop) == [f"{phones.origin}/"]
    expect(laptop.get_by_text("The firewall.")).to_be_hidden()
    laptop.clock.fast_forward(60_000)
    expect(laptop.get_by_text("The firewall.")).to_be_visible()
    laptop.get_by_role("button", name="10.8.0.2").click()
    expect(laptop.locator(".scan-address")).to_have_text(f"10.8.0.2:{server.port}")
    assert scan(laptop) == [f"http://10.8.0.2:{server.port}/"]
    laptop.get_by_role("button", name=HOST).click()
    assert accessibility_problems(laptop) == []

    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as other_device:
        other_device.get(server.url)
    expect(laptop.locator("#welcome")).to_contain_text("A phone has got through")
    ann = phones.open_room("<b>Ann</b>")
    code = code_of(ann)
    ann.goto("/operator/")
    expect(ann.locator("#welcome")).to_contain_text("start Paizhuo again")

    tv = phones.new(**LAPTOP)
    tv.goto("/tv")
    ann.goto(*scan(tv))
    ann.get_by_role("button", name="Send to the TV").click()
    tv.wait_for_url(f"**/r/{code}/tv/")

    expect(laptop.locator("#powers li")).to_contain_text("<b>Ann</b>")
    laptop.get_by_role("button", name="Get it back").click()
    expect(laptop.locator(".sheet img")).to_be_visible()
    (link,) = (each for each in scan(laptop) if urlsplit(each).path != "/")
    ann.goto(link)
    expect(ann.get_by_role("button", name="Take the room back")).to_be_visible()
    laptop.keyboard.press("Escape")

    laptop.reload()
    with laptop.expect_download() as download:
        laptop.get_by_role("button", name="Save a backup").click()
    assert code.encode() in download.value.path().read_bytes()
    laptop.get_by_role("button", name="Stop Paizhuo").click()
    laptop.locator(".sheet .primary").click()
    expect(laptop.get_by_text("Paizhuo has stopped")).to_be_visible()
    assert server.process.wait(30) == 0
