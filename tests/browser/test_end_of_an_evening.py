"""The podium and its picture, and the PIN that Scores offers."""

import base64
import io

from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import code_of, send, view_of, wait_until
from tests.support.client import Guest
from tests.support.evenings import plant, play_rounds
from tests.support.panels import expect_toast, sheet, tap
from tests.support.party import NAMES, Party

NOTE_PAINTED_TEXT = """() => {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.painted = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    painted.push(text);
    fillText.call(this, text, ...place);
  };
}"""


def picture_on(page):
    address = page.locator("img.picture").get_attribute("src")
    assert address.startswith("data:image/")
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))


def test_the_podium_makes_a_picture_and_scores_offers_a_pin_that_works_in_another_browser(phones):
    host = phones.open_room("Ann", "niu")
    code = code_of(host)
    send(host, "add_table", game="niu")
    guest = phones.join(code, "小林🐼")
    send(host, "seat_member", member="m2", table=2)
    send(host, "set_score", member="m2", score=7)
    send(host, "podium", on=True)

    expect(guest.locator(".podium-own")).to_have_text("You won! +7")
    expect(host.locator(".podium-own")).to_have_text("You did not play tonight")
    for score, told in (5, "You came 2nd of 2 +5"), (7, "You tied for 1st of 2 +7"):
        send(host, "set_score", member="m1", score=score)
        expect(host.locator(".podium-own")).to_have_text(told)
    send(host, "set_score", member="m1", score=0)
    for page in host, guest:
        expect(page.locator("#table button:not(.own *)")).to_have_text(["Make a picture"])

    tap(guest, "Make a picture")
    expect(guest.locator("img.picture")).to_have_attribute(
        "alt", "The evening's results: 1. 小林🐼 +7"
    )
    assert picture_on(guest).width == 1080
    tap(guest, "Close", "Scores", "A PIN for next time")
    sheet(guest).get_by_role("textbox").fill("２４６８")
    tap(guest, "Save")
    expect_toast(guest, "Your PIN is set.")
    expect(guest.get_by_role("button", name="A PIN for next time")).to_have_count(0)
    guest.context.close()

    again = phones.visit(code)
    overview = f"fetch('/r/{code}/room.json').then((answer) => answer.json())"
    wait_until(again, lambda: "m2" not in again.evaluate(overview)["online"])
    tap(again, "小林🐼")
    sheet(again).get_by_role("textbox").fill("1111")
    tap(again, "Come back")
    expect(sheet(again).get_by_role("alert")).to_have_text("That PIN is wrong.")
    sheet(again).get_by_role("textbox").fill("2468")
    tap(again, "Come back")
    expect(again.locator(".sheet")).to_have_count(0)
    assert (view_of(again)["you"]["member"], view_of(again)["you"]["table"]) == ("m2", 2)


def test_after_a_match_the_host_plays_on_with_one_tap(phones, server):
    host = phones.open_room("Ann", "niu")
    guest = Guest(server, "Bo").join(code_of(host))
    send(host, "start_match", stages=1, deals=1)
    send(host, "auto", on=True)
    guest.ask("auto", on=True)
    expect(host.locator("#table button:not(.own *)")).to_have_text(["Play on"])
    tap(host, "Play on")
    expect(host.locator(".podium-own")).to_be_hidden()
    assert view_of(host)["table"]["round"]["number"] == 2


def test_the_history_makes_the_picture_of_an_earlier_evening(phones, server):
    party = Party("niu", people=6)
    for guest, ending in zip(NAMES, "一二三四五六", strict=True):
        party.send(guest, "rename", name=f"住在三楼的那位特别爱打牌的阿姨{ending}")
    party.send(NAMES[2], "rename", name="Christopher Wu")
    play_rounds(party, 3)
    party.send("ann", "set_score", member="m3", score=999)
    party.send("ann", "reset_scores")
    page = phones.new()
    page.goto(f"/r/{plant(server, party)}/rounds/?evening=1")
    page.evaluate(NOTE_PAINTED_TEXT)
    tap(page, "Make a picture")
    assert "1. Christopher Wu +999," in page.locator("img.picture").get_attribute("alt")
    lines = page.evaluate("painted")
    assert {"Christopher", "Christopher Wu"} & set(lines)
    others = [member.name for member in party.room.members if member.id != "m3"]
    assert [name for name in others if name not in "".join(lines)] == []
