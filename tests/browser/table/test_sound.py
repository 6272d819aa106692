"""What a phone asks of its speaker, its voice and its motor. Nothing here can hear them."""

import pytest
from playwright.sync_api import expect

from tests.support.tables import button

RECORD_CALLS = """
window.calls = {sounds: 0, speech: [], buzzes: []};
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) {
  calls.sounds += 1;
  start.apply(this, when);
};
speechSynthesis.speak = ({text, lang}) => text && calls.speech.push(`${lang} ${text}`);
navigator.vibrate = (pattern) => calls.buzzes.push(pattern);
"""
TAKE_CALLS = "[calls, calls = {sounds: 0, speech: [], buzzes: []}][0]"
SILENCE = {"sounds": 0, "speech": [], "buzzes": []}


def recording(phones, script=RECORD_CALLS, **options):
    page = phones.new(**options)
    page.add_init_script(script)
    return page


def test_a_turn_sounds_speaks_and_buzzes_unless_the_phone_is_muted(open_table, phones):
    page = recording(phones)
    table = open_table("niu", players=2, page=page)

    def calls_of_a_round():
        page.evaluate(TAKE_CALLS)
        table.send("deal")
        expect(button(page, "Show")).to_be_visible()
        table.let_others_move()
        kind = page.locator(".niu-seat .kind").evaluate("(kind) => kind.firstChild.data")
        table.send("show")
        verdict = page.locator(".verdict p").inner_text()
        return page.evaluate(TAKE_CALLS), [f"en-US {kind}", f"en-US {verdict}"]

    button(page, "Turn sound off").tap()
    assert calls_of_a_round()[0] == SILENCE
    expect(page.locator("#announcements")).to_contain_text("Your turn")

    button(page, "Turn sound on").tap()
    calls, spoken = calls_of_a_round()
    assert calls["sounds"] > 0
    assert calls["speech"] == spoken
    assert calls["buzzes"] == [[60, 60, 60]]

    page.evaluate("localStorage.setItem('paizhuo.speech', 'false')")
    calls, _ = calls_of_a_round()
    assert calls["sounds"] > 0
    assert calls["speech"] == []


@pytest.mark.parametrize("can_mix", [True, False])
def test_an_iphone_unmutes_the_keep_awake_clip_only_if_it_mixes_with_music(
    open_table, phones, can_mix
):
    iphone = "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'});"
    session = "{type: 'auto'}" if can_mix else "undefined"
    iphone += f"Object.defineProperty(navigator, 'audioSession', {{value: {session}}});"
    page = open_table(players=1, page=recording(phones, iphone)).page
    button(page, "Turn sound off").tap()
    state = "[document.querySelector('.keep-awake').muted, navigator.audioSession?.type ?? null]"
    assert page.evaluate(state) == ([False, "ambient"] if can_mix else [True, None])


def test_players_call_out_in_chinese_each_in_a_voice_of_their_own(open_table, phones):
    script = RECORD_CALLS.replace("${lang} ${text}", "${pitch} ${text}").replace(
        "text, lang", "text, pitch"
    )
    page = recording(phones, script, locale="zh-CN")
    table = open_table(page=page)
    hand = table.deal_as_landlord()["you"]["hand"]
    expect(page.locator(".hand-card")).to_have_count(20)
    face = next(card[0] for card in hand if [each[0] for each in hand].count(card[0]) > 1)
    page.evaluate(TAKE_CALLS)
    table.send("play", cards=[card for card in hand if card[0] == face][:2])
    table.let_others_move()
    expect(page.locator("[data-key=play]")).to_be_visible()
    expect(page.locator(".pile")).to_be_visible()
    pitches, calls = zip(
        *(line.split() for line in page.evaluate(TAKE_CALLS)["speech"]), strict=True
    )
    assert len(set(pitches)) == 3
    assert calls[0].startswith("对")
    assert set(calls[1:]) < {"不要", "要不起", "过"}
