"""Every screen of tools/screens can be read and used at every size, in both languages.

To check one screen: pytest tests/browser/layout -k niu-20-result
To look at it: python -m tools.screenshots --all FOLDER --only niu-20-result
"""

import io
from pathlib import Path

import pytest
from PIL import Image

from tests.support.browser import IMPORT_TOAST
from tools.camera import LOCALES
from tools.moments import names_in
from tools.screens import SCREENS

pytestmark = pytest.mark.slow  # The mark makes this, the longest file, start first.

PHONE, SIDEWAYS, LARGE = (360, 640), (844, 390), (1920, 1080)
TV_SIZES = [LARGE, (1280, 720), (3840, 2160)]
NOTICES = {
    "en": "Montgomery changed the rules. Landlord: Call and rob · Doubling: On · Wild cards: On",
    "zh": "欧阳小明修改了规则。地主：叫地主、抢地主 · 加倍：开 · 癞子：开 · 封顶：64 倍",
}
FIND_FAULTS = f"""async (options) => {{
  {Path(__file__).with_name("faults.js").read_text(encoding="utf-8")}
  const faults = findFaults(options);
  if (!document.querySelector(".notices")) return faults;
  const {{ notices, toast }} = await {IMPORT_TOAST};
  toast(options.notice, {{kind: "error"}});
  // The table fits its cards to the height that is left as the next frame is drawn.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  faults.push(...noticeFaults());
  for (const each of notices.querySelectorAll(".toast")) each.remove();
  return faults;
}}"""


def faults_on(camera, unscrolled=None):
    """As the screen stands, and then with a long notice up, on a page that has notices."""
    language = camera.language
    members = camera.evening.room.members if hasattr(camera, "evening") else []
    names = {*names_in(language)[:24], *(member.name for member in members)}
    # The longest go first, since a name may begin with another.
    names = sorted(names, key=len, reverse=True)
    options = {"names": names, "unscrolled": unscrolled, "notice": NOTICES[language]}
    return camera.page.evaluate(FIND_FAULTS, options)


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("name", SCREENS)
def test_nothing_is_cut_covered_or_off_screen(cameras, name, language):
    screen, found = SCREENS[name], []
    if screen.is_on_phone:
        phone = cameras(language)
        phone.resize(*PHONE)
        phone.show(screen)
        for size in (PHONE, SIDEWAYS) if screen.is_on_tv else (PHONE, SIDEWAYS, LARGE):
            phone.resize(*size)
            found += [f"{size}: {fault}" for fault in faults_on(phone, screen.unscrolled)]
    if screen.is_on_tv:
        tv = cameras(language, tv=True)
        tv.resize(*LARGE)
        tv.show(screen)
        for size in TV_SIZES if screen.only == "tv" else [LARGE]:
            tv.resize(*size)
            tv.page.wait_for_selector("#tiles[aria-busy=true]", state="detached")
            found += [f"TV {size}: {fault}" for fault in faults_on(tv)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", LOCALES)
def test_ones_own_name_is_whole_on_a_small_phone_held_sideways(cameras, language):
    phone = cameras(language)
    phone.resize(*reversed(PHONE))
    for name in "doudizhu-own-long-name", "niu-10-betting":
        own = phone.show(SCREENS[name]).locator("#own .name").inner_text()
        assert [fault for fault in faults_on(phone) if own in fault] == []


@pytest.fixture
def playing(cameras):
    camera = cameras("zh")
    camera.resize(*PHONE)
    camera.show(SCREENS["doudizhu-3-playing"])
    yield camera
    camera.page.evaluate("document.adoptedStyleSheets.length = 1")


def restyle(page, css):
    script = """(css) => {
      document.adoptedStyleSheets[1] = new CSSStyleSheet();
      document.adoptedStyleSheets[1].replaceSync(css);
    }"""
    page.evaluate(script, css)


@pytest.mark.parametrize(
    ("css", "fault"),
    [
        (
            ".seat .name { width: 3.5em; white-space: nowrap; overflow: hidden }",
            ("the name 司马叔叔", "is cut off by bdi"),
        ),
        (".seat .name { width: 2em }", ("the name", "over 2 lines")),
        (
            ".call { width: 2em; white-space: nowrap; overflow: hidden }",
            ("the words of span.call", "is cut off"),
        ),
        (".centre .card { --card-width: 20px }", ("span.card", "is too small")),
        (".turn-prompt { transform: translateY(-60px) }", ("span.card", "covered by")),
        ("div.toast { height: 60vh }", ("span.card", "is pushed away by a notice")),
        ("div.notices { margin-top: -5px }", ("button", "lies under a notice")),
        ("#hand { margin-top: -60px; z-index: 2 }", ("button.button", "is covered by")),
        ("#buttons { transform: translateY(100vh) }", ("button.button", "cut off by the screen")),
        (".felt { padding-top: 100vh !important }", ("span.card", "cut off by section.stage")),
        (
            ".seat-right .play { transform: translateY(-110px) }",
            ("span.card", "spills from div.felt"),
        ),
        ("#prompt { width: 150vw }", ("html", "scrolls sideways")),
    ],
)
def test_the_check_notices(playing, css, fault):
    restyle(playing.page, css)
    subject, complaint = fault
    found = faults_on(playing)
    assert [each for each in found if each.startswith(subject) and complaint in each], found


def paper_and_ink(page):
    """The commonest and the darkest brightness, out of 255, on the index of a black card."""
    page.evaluate("document.body.style.opacity = 1")
    box = page.locator("#hand .card:not(.red)").last.bounding_box()
    index = {"x": box["x"] + 3, "y": box["y"] + 3, "width": 18, "height": 45}
    counts = Image.open(io.BytesIO(page.screenshot(clip=index))).convert("L").getcolors()
    page.evaluate("document.body.style.opacity = 0")
    return max(counts)[1], min(brightness for _, brightness in counts)


def test_cards_stay_black_on_white_in_forced_dark_mode(playing):
    paper, ink = paper_and_ink(playing.page)
    assert paper > 230
    assert ink < 60

    restyle(playing.page, ":root { color-scheme: normal }")
    assert paper_and_ink(playing.page)[0] < 100, "the browser is not forcing dark mode"
