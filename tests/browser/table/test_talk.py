"""Chat, thrown things and avatars, between a phone and the sockets at its table."""

from playwright.sync_api import expect

from game.party.commands.talk import EMOTES, MAX_CHAT_LENGTH
from game.party.people.avatars import AVATARS
from tests.support.browser import accessibility_problems, compose
from tests.support.panels import sheet, tap
from tests.support.tables import button

MARKUP = "<img src=x onerror=alert(1)> http://a.test &amp;"
LOOKS = """(avatars) => avatars.map((avatar) => {
  const {backgroundImage, backgroundColor} = getComputedStyle(avatar);
  return {drawing: backgroundImage, colour: backgroundColor};
})"""


def next_of(socket, kind):
    return socket.expect(lambda message: message["type"] == kind)


def test_typed_text_outlasts_moves_and_refusals_and_stays_text(open_table):
    table = open_table(rules={"landlord": "points"})
    page, (bo, cy) = table.page, table.others
    field, problem = page.get_by_label("Your message"), page.locator(".sheet [role=alert]")
    tap(page, "Say something")
    field.fill("你好 ")
    compose(page, "peng")
    table.deal_as_landlord()
    bo.do("say", text=MARKUP)
    expect(sheet(page).get_by_role("log")).to_have_text(f"Guest 2 {MARKUP}")
    expect(page.locator("#announcements")).to_contain_text(f"Guest 2: {MARKUP}")
    expect(page.locator("img[src=x], a[href*='a.test']")).to_have_count(0)
    page.keyboard.press("Enter")
    # This replaces the letters only if their composition is still going on.
    page.keyboard.insert_text("朋友")
    expect(field).to_have_value("你好 朋友")
    assert accessibility_problems(page) == []

    tap(page, "Your turn")
    tap(page, "Say something")
    expect(field).to_have_value("你好 朋友")
    field.press("Enter")
    expect(page.locator(".sheet")).to_have_count(0)
    said = cy.expect(lambda message: message["type"] == "chat" and message["member"] == "m1")
    assert said["text"] == "你好 朋友"

    tap(page, "Say something")
    expect(field).to_have_value("")
    field.fill("𠮷" * (MAX_CHAT_LENGTH + 3))
    field.press("Enter")
    expect(problem).to_have_text(f"Too long by 3: at most {MAX_CHAT_LENGTH} characters.")

    field.fill("Me again")
    table.send("hand_over", member="m3")
    cy.do("mute", member="m1", on=True)
    expect(problem).to_have_text("The host has muted you.")
    expect(field).to_have_value("Me again")


def test_everyone_looks_different_and_can_be_thrown_a_tomato(open_table):
    table = open_table("niu", reduced_motion="no-preference")
    page, (bo, _) = table.page, table.others
    table.send("add_bot")
    avatars = page.locator(".chair .avatar[data-member]")
    expect(avatars).to_have_count(4)
    looks = avatars.evaluate_all(LOOKS)
    assert len({look["drawing"] for look in looks}) == 4
    assert all("svg" in look["drawing"] for look in looks)
    expect(page.locator(".chair .robot")).to_have_attribute("data-member", "m4")

    page.locator("#own .avatar").tap()
    choices = sheet(page).locator("fieldset")
    expect(choices).to_have_count(2)
    animals, colours = (each.locator(".avatar").evaluate_all(LOOKS) for each in choices.all())
    drawings = {look["drawing"] for look in animals}
    assert len(drawings) * len({look["colour"] for look in colours}) == AVATARS
    tap(page, "Tiger")
    expect(button(page, "Tiger")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Light blue")).to_be_disabled()  # Guest 2 is that tiger
    tap(page, "Pink")
    bo.until(lambda view: view["table"]["members"][0]["avatar"] == 25)
    assert accessibility_problems(page) == []

    tap(page, "Close", "Say something")
    expect(sheet(page).locator(".emote-picker button")).to_have_count(len(EMOTES) - 2)
    labels = (
        sheet(page)
        .locator(".emote-picker button")
        .evaluate_all("(buttons) => buttons.map((button) => button.getAttribute('aria-label'))")
    )
    assert not set(labels) & set(EMOTES), "an emote has no words"
    tap(page, "Guest 2", "A tomato")
    splash = page.wait_for_function(
        "() => document.querySelector('.landed-tomato')?.dataset.at"
    ).json_value()
    assert splash == next_of(bo, "emote")["at"] == "m2"
    expect(page.locator("#announcements")).to_contain_text("Ann: A tomato for Guest 2")
