"""`patch` by itself, on a page that draws nothing of its own."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Phones, compose

SET_UP = """async () => {
  const { h } = await import("/static/js/lib/dom.js");
  const { patch } = await import("/static/js/lib/patch.js");
  document.querySelector("#root")?.remove();
  const root = document.body.appendChild(h("div", { id: "root" }));
  Object.assign(window, { h, root, heard: [], draw: (...children) => patch(root, ...children) });
}"""


@pytest.fixture(scope="module")
def shared_page(chromium, server):
    phones = Phones(chromium, server.port)
    page = phones.new()
    page.goto("/no-such-page/")
    yield page
    phones.close()
    assert phones.problems == []


@pytest.fixture
def page(shared_page):
    shared_page.evaluate(SET_UP)
    return shared_page


def test_a_kept_element_has_the_handlers_of_the_last_drawing_and_no_others(page):
    page.evaluate("""() => {
      const note = (text) => () => heard.push(text);
      draw(h("input", { oninput: note("old input"), onkeydown: note("old key") }));
      draw(h("input", { oninput: note("new input"), onkeyup: note("new key") }));
    }""")
    page.locator("#root input").press("a")
    assert page.evaluate("heard") == ["new input", "new key"]


def test_typed_text_and_a_composition_outlast_a_drawing_that_moves_the_field(page):
    page.evaluate("""() => {
      window.field = (value) => h("p", { class: "field" }, h("input", { value }));
      draw(h("b", null, "one"), h("i", null, "two"), field("A"));
    }""")
    field = page.locator("#root input")
    field.fill("Bo")
    compose(page, "xiao")
    page.evaluate('draw(field("B"), h("u", null, "new"), h("i", null, "two"), h("b", null, "one"))')

    expect(page.locator("#root > *")).to_have_text(["", "new", "two", "one"])
    page.keyboard.insert_text("小")
    assert field.input_value() == "Bo小"


def test_a_field_that_nobody_has_typed_in_shows_the_new_value(page):
    page.evaluate('draw(h("input", { value: "old" })); draw(h("input", { value: "new" }))')
    assert page.locator("#root input").input_value() == "new"


def test_a_fold_that_was_opened_stays_open(page):
    draw = '(text) => draw(h("details", null, h("summary", null, "More"), h("p", null, text)))'
    page.evaluate(draw, "old")
    page.locator("#root summary").click()
    page.evaluate(draw, "new")
    assert page.locator("#root").get_by_text("new").is_visible()


def test_any_list_becomes_any_other_and_keeps_the_elements_whose_keys_remain(page):
    wrong = page.evaluate("""() => {
      const lists = ["", "a", "abc", "cab", "bca", "cba", "xbya", "ac"];
      const item = (key, list) =>
        h("button", { "data-key": key, title: list.length % 2 ? list : null }, key, list);
      const items = (list) => [...list].map((key) => item(key, list));
      const find = (key) => root.querySelector(`[data-key=${key}]`);
      return lists.flatMap((from) => lists.filter((to) => {
        draw(items(from));
        const kept = [...to].filter((key) => from.includes(key)).map((key) => [key, find(key)]);
        const focused = kept[0]?.[1];
        focused?.focus();
        draw(items(to));
        return !root.isEqualNode(h("div", { id: "root" }, items(to))) ||
          kept.some(([key, element]) => find(key) !== element) ||
          (focused && document.activeElement !== focused);
      }).map((to) => `${from} to ${to}`));
    }""")
    assert wrong == []
