"""What a built app must do, on any system."""

from tests.support.client import Guest, seat_table
from tests.support.pages import linked_files


def play_with_bots_and_read_pages(server):
    """The room's code."""
    code, (ann,) = seat_table(server, names=["Ann"], settings={"bot_seconds": 0})
    for kind in "add_bot", "add_bot", "deal":
        ann.do(kind)
    ann.do("auto", on=True)
    ann.until(lambda view: view["table"]["phase"] == "done")
    record = ann.guest.http.get(f"/r/{code}/rounds/{ann.table['round']['number']}.json").json()
    # The move that stands in for a failed bot is a pass or a single card.
    assert any(len(move.get("cards", [])) > 1 for move in record["moves"])

    browser = Guest(server, language="zh-CN").http
    room_pages = (f"/r/{code}/{page}" for page in ("", "tv/", "rounds/", "rounds/1/"))
    for path in "/", "/judge/", "/tv", "/operator/", *room_pages:
        for url in linked_files(browser.get(path).raise_for_status()):
            browser.get(url).raise_for_status()
    assert "找不到这个房间" in browser.get("/r/ZZZ222/").text
    assert "房主" in browser.get("/catalog.js").text
    return code
