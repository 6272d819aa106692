"""A bubble covers no card and no other bubble, on the most crowded tables too."""

import pytest

from game.party.commands.talk import MAX_CHAT_LENGTH
from tools.camera import Camera
from tools.screens import SCREENS

PHONE, SIDEWAYS, LARGE = (360, 640), (844, 390), (1920, 1080)
CROWDED = ["doudizhu-3-open-hand", "doudizhu-4-playing", "niu-10-showing", "niu-20-result"]
# It answers once the bubble with that text is there, so that none has had time to leave.
FAULTS = """(text) => {
  const bubbles = [...document.querySelectorAll(".bubble")];
  const latest = bubbles.find((bubble) => bubble.textContent.includes(text));
  if (!latest) return null;
  const faults = latest.hidden ? ["no room was found"] : [];
  for (const bubble of bubbles.filter((each) => !each.hidden)) {
    const a = bubble.getBoundingClientRect();
    if (a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight) {
      faults.push("a bubble is off the screen");
    }
    for (const other of document.querySelectorAll(".card, .bubble, #buttons button")) {
      const b = other.getBoundingClientRect();
      const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      if (meet && other !== bubble) faults.push(`a bubble covers ${other.className}`);
    }
  }
  return faults;
}"""


@pytest.fixture
def cameras(phones, server):
    """Not the shared ones, where a bubble would outlast its test."""
    return lambda language, tv=False: Camera(phones, server, language, tv)


def faults_with(camera, text):
    return camera.page.wait_for_function(FAULTS, arg=text).json_value()


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS, LARGE], ids=str)
def test_bubbles_cover_no_card(cameras, size):
    camera = cameras("zh", tv=size == LARGE)
    camera.resize(*size)
    for name in CROWDED:
        camera.show(SCREENS[name])
        long_text = (name + "快点出牌" * MAX_CHAT_LENGTH)[:MAX_CHAT_LENGTH]
        camera.tell(type="chat", member="m2", text=long_text)
        assert faults_with(camera, long_text) == [], name
        camera.tell(type="chat", member="m1", text=f"好 {CROWDED.index(name)}")
        assert faults_with(camera, f"好 {CROWDED.index(name)}") == [], name


def test_a_bubble_gives_way_to_cards_that_come_later(cameras):
    camera = cameras("zh")
    camera.resize(*PHONE)
    camera.show(SCREENS["waiting-10"])
    text = "a" * MAX_CHAT_LENGTH
    camera.tell(type="chat", member="m2", text=text)
    assert faults_with(camera, text) == []
    before = camera.page.locator(".bubble").bounding_box()
    camera.show(SCREENS["niu-20-showing"])
    assert faults_with(camera, text) == []
    assert camera.page.locator(".bubble").bounding_box() != before
