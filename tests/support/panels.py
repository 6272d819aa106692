"""Finding one's way about the panels of a table's page, in English."""

from playwright.sync_api import expect

from tests.support.browser import view_of, wait_until

_IS_FOLDED_AWAY = "(control) => control.matches('details:not([open]) :not(summary, summary *)')"


def sheet(page):
    """The one on top."""
    return page.locator(".sheet").last


def tap(page, *labels):
    """Tap, one after another, the buttons, links or switches with these labels.

    A fold that hides one is opened first.
    """
    for label in labels:
        reachable = page.locator("body > :not([inert])").locator("button, a, summary")
        by_text = reachable.filter(has=page.get_by_text(label, exact=True))
        by_label = reachable.and_(page.get_by_label(label, exact=True))
        target = by_text.or_(by_label).or_(reachable.and_(page.get_by_text(label, exact=True)))
        if target.first.evaluate(_IS_FOLDED_AWAY):
            target.first.locator("xpath=ancestor::details[1]/summary").click()
        target.first.click()
        if label in ("Menu", "Host's tools", "菜单", "房主工具"):
            # It loads when asked for, and meanwhile the table has buttons of the same names.
            expect(page.get_by_role("dialog")).to_be_visible()


def expect_toast(page, text):
    expect(page.locator(".toast", has_text=text)).to_be_attached()


def expect_mark(page, verdict):
    expect(page.locator(".check-mark")).to_have_attribute("data-verdict", verdict)


def hand_of(page):
    cards = page.locator("#hand [data-card]")
    return sorted(cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)"))


def notebook_of(page):
    script = "JSON.parse(localStorage.getItem(`paizhuo.deals.${location.pathname.split('/')[2]}`))"
    return page.evaluate(script) or {"open": {}, "results": []}


def verdicts_of(page, count):
    """The deal check's verdicts by round, once there are `count` of them."""
    wait_until(page, lambda: len(notebook_of(page)["results"]) >= count)
    return {result["number"]: result["verdict"] for result in notebook_of(page)["results"]}


def wait_for_cut(page):
    """Until the server has acknowledged this browser's cut for the next deal."""
    next_deal = view_of(page)["table"]["next"]

    def accepted_cut():
        notes = notebook_of(page)["open"].get(str(next_deal["number"]), {})
        return notes.get("commitment") == next_deal["commitment"] and notes.get("accepted")

    return wait_until(page, accepted_cut)


def covers_the_qr_code(page, text):
    """Whether the toast with this text lies over any of it."""
    script = """(toast) => {
        const a = toast.getBoundingClientRect();
        const b = document.querySelector(".invitation-qr").getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    }"""
    return page.locator(".toast", has_text=text).evaluate(script)
