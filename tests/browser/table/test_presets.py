import re

from playwright.sync_api import expect

from game.catalog import GAMES
from tests.support.browser import wait_until
from tests.support.party import PRESETS, preset_rules


def test_a_round_of_every_preset_is_drawn_to_its_end(open_table):
    """Bots play. The fixture fails the test on any error in the page."""
    table = open_table(players=1)
    page = table.page
    table.send("configure", settings={"bot_seconds": 0, "rotation": "off"})
    for game, preset in PRESETS:
        rules = GAMES[game].complete_rules(preset_rules(game, preset))
        view = table.send("configure", game=game, rules=rules)
        while sum(member["seat"] is not None for member in view["table"]["members"]) < min(
            4, view["table"]["seats"]
        ):
            view = table.send("add_bot")
        table.send("auto", on=True)
        table.send("deal")
        wait_until(page, lambda: table.view["table"]["phase"] == "done")

        round_ = table.view["table"]["round"]
        expect(page.locator(".bar")).to_contain_text(f"Round {round_['number']} ")
        expect(page.locator(".result-points")).to_have_count(len(round_["players"]))
        expect(page.locator("main")).not_to_contain_text(re.compile("undefined|null|NaN|%\\("))
