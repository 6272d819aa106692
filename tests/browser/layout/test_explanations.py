"""What the staged screens say: each result gives its reasons, and nobody is left off a list."""

import math
import re

from playwright.sync_api import expect

from tests.support.browser import IMPORT_TOAST
from tests.support.tables import cards_in
from tools import moments as m
from tools.camera import Camera, staged
from tools.screens import SCREENS
from tools.screens.kinds import niu, on_tv

SIGNS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}


def show(camera, name):
    """The page, and the table that it shows."""
    return camera.show(SCREENS[name]), staged(SCREENS[name].moment, camera.language).table


def test_the_card_that_decided_between_two_niu_hands_is_marked_and_named(cameras):
    page, table = show(cameras("en"), "niu-4-result")
    high, low = next(each["cards"] for each in table["round"]["tiebreaks"] if each["loser"] == 0)
    marked = page.locator(".niu-rank.mine [data-key=deciding]")
    assert low in marked.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    high, low = (card[0].replace("T", "10") + SIGNS[card[1]] for card in (high, low))
    texts = [text.replace("\ufe0e", "") for text in page.locator(".tiebreak").all_inner_texts()]
    assert [text for text in texts if re.fullmatch(f"Both .+: {high} beats {low}", text)], texts


def test_the_sum_of_a_capped_and_doubled_round_multiplies_to_what_was_paid(cameras):
    page, table = show(cameras("en"), "doudizhu-3-result")
    round_ = table["round"]
    *terms, total = (int(text.strip("×= ")) for text in page.locator(".sum b").all_inner_texts())
    peasants = [player for player in round_["players"] if player["seat"] != round_["landlord"]]
    assert math.prod(terms) == total == min(abs(player["points"]) for player in peasants)
    notes = " ".join(page.locator(".result-note").all_inner_texts())
    assert math.prod(map(int, re.findall(r"×(\d+)", notes))) == math.prod(
        round_["factors"].values()
    )


def test_a_forced_landlord_is_explained(cameras):
    page, _ = show(cameras("en"), "doudizhu-3-forced")
    expect(page.get_by_text("Nobody bid in three deals").first).to_be_visible()


def test_two_players_see_their_own_count_and_the_handicap(cameras):
    page, _ = show(cameras("en"), "doudizhu-2-playing")
    expect(page.locator(".own-marks .count")).to_have_text(
        str(len(cards_in(page.locator("#hand"))))
    )
    page, table = show(cameras("en"), "doudizhu-2-result")
    expect(page.locator(".result-note")).to_have_text(
        f"Peasant wins at {table['round']['handicap']} left"
    )


def test_an_avatar_has_a_whole_flag_or_emoji(cameras):
    camera = cameras("en")
    page, table = show(camera, "waiting-10")
    england = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
    signs = [
        "🇨🇳",
        "👍🏽",
        "👩\u200d👩\u200d👧",
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        england,
        "Q\u0308",
        "𠮷",
        "🏳\ufe0f\u200d🌈",
        "B",
    ]
    # Records keep no avatars, so whoever comes from one is shown by a sign of their name.
    plain = [{key: each[key] for key in each.keys() - {"avatar"}} for each in table["members"]]
    named = zip(plain, signs, strict=True)
    camera.change(members=[member | {"name": f"{sign}🇸🇬 Bo"} for member, sign in named])
    expect(page.locator(".chair .avatar")).to_have_text(signs)


def test_the_tv_pages_through_everyone_and_keeps_those_who_left(phones, server):
    camera = Camera(phones, server, "en", tv=True, width=1920, height=1080)
    camera.page.clock.install()
    leaving = m.then(m.party(1, (9, 9), rounds=1), m.command("leave", "guest5"))
    page = camera.show(on_tv(leaving, ".standings li"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    seen = []
    for _ in range(int(page.locator(".standings-head span").inner_text().split("/")[1])):
        seen += page.locator(".standings .name").all_inner_texts()
        expect(page.locator(".standings li").last).to_be_in_viewport(ratio=1)
        page.clock.fast_forward(7000)
    assert set(seen) == set(m.names_in("en")[:21])


def test_the_tv_turns_niu_hands_one_at_a_time_with_the_best_last(phones, server):
    camera = Camera(phones, server, "en", tv=True, reduced_motion="no-preference")
    camera.page.clock.install()
    page = camera.show(on_tv(niu(4, m.half_shown), ".niu-seat"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    assert cards_in(page.locator("main")) == []
    camera.evening.finish_round()
    camera.catch_up()
    expect(page.locator(".niu-rank.held")).to_have_count(4)
    players = sorted(camera.evening.round["players"], key=lambda player: -player["place"])
    for count, pause_ms in enumerate((500, 800, 800, 1200), 1):
        expect(page.locator(".payments, .news")).to_have_count(0)
        page.clock.run_for(pause_ms)
        turned = {card for player in players[:count] for card in player["cards"]}
        assert set(cards_in(page.locator("main"))) == turned
    others = [one["points"] for one in players if one["seat"] != camera.evening.round["banker"]]
    sums = -sum(min(points, 0) for points in others), sum(max(points, 0) for points in others)
    paid = [int(text.split()[0]) for text in page.locator(".payment").all_inner_texts()]
    assert paid == [points for points in sums if points]


def test_notices_take_turns_and_an_error_does_not_wait(phones, server):
    camera = Camera(phones, server, "en")
    camera.page.clock.install()
    page, _ = show(camera, "waiting-3")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.evaluate(f"""async () => {{
      const {{ toast }} = await {IMPORT_TOAST};
      toast("Paused");
      toast("Resumed");
      toast("Refused", {{ kind: "error" }});
    }}""")
    in_view = "(all) => all.filter((each) => each.offsetWidth > 1).map((each) => each.textContent)"
    for expected in ["Refused"], ["Paused"], ["Resumed"], ["Resumed"], ["Resumed"], []:
        assert page.locator(".toast").evaluate_all(in_view) == expected
        page.clock.run_for(1300)
