"""The commands that the server answers itself: PINs, chat and hints."""

from config.data_folder import DATABASE_FILE
from tests.support.client import Guest, seat_table
from tests.support.server import eventually

PIN = "90817263"


def bo_has_a_pin_and_is_gone(server):
    _code, (ann, bo, _) = seat_table(server, "niu")
    bo.do("set_pin", pin=PIN)
    return ann, bo, Guest(server).connect(ann.table["code"])


def test_a_pin_brings_a_member_back_at_once_but_only_when_they_are_away(server):
    ann, bo, new_phone = bo_has_a_pin_and_is_gone(server)
    assert new_phone.ask("return", member="m2", pin=PIN)["code"] == "not_allowed"
    ann.do("deal")
    hand = bo.catch_up().you["hand"]
    bo.close()
    ann.until_online(["m1", "m3"])
    new_phone.do("return", member="m2", pin="９０８１ ７２６３")
    assert (new_phone.you["member"], new_phone.you["hand"]) == ("m2", hand)
    assert "return" in [notice["type"] for notice in new_phone.table["notices"]]
    heard = str([socket.messages for socket in (ann, bo, new_phone)])
    assert PIN not in heard
    assert "pbkdf2" not in heard
    assert not any(
        PIN.encode() in file.read_bytes() for file in server.data.glob(DATABASE_FILE + "*")
    )


def test_wrong_pins_slow_the_next_even_if_they_all_come_at_once(server):
    ann, bo, new_phone = bo_has_a_pin_and_is_gone(server)
    bo.close()
    ann.until_online(["m1", "m3"])
    guessers = [Guest(server).connect(ann.table["code"]) for _ in range(12)]
    sent = [guesser.send("return", member="m2", pin="0000") for guesser in guessers]
    answers = [guesser.answer(one) for guesser, one in zip(guessers, sent, strict=True)]
    assert {answer["code"] for answer in answers} == {"not_allowed", "rate_limited"}
    eventually(lambda: "ack" in new_phone.ask("return", member="m2", pin=PIN))
    assert ann.ask("set_pin", pin="123")["code"] == "bad_message"


def test_chat_reaches_its_own_table_alone_and_the_host_can_mute(server):
    _code, (ann, bo, cy) = seat_table(server, "niu")
    ann.do("add_table", game="niu")
    ann.do("seat_member", member="m3", table=2)
    bo.do("say", text=" <b>好牌</b> ")
    chat = ann.expect(lambda message: message["type"] == "chat")
    assert chat == {"type": "chat", "member": "m2", "name": "Bo", "table": 1, "text": "<b>好牌</b>"}
    bo.do("emote", emote="tomato", at="m1")
    assert ann.expect(lambda message: message["type"] == "emote")["at"] == "m1"
    cy.catch_up()
    assert not [message for message in cy.messages if message["type"] in ("chat", "emote")]
    assert bo.ask("say", text="字" * 201)["code"] == "bad_message"
    ann.do("mute", member="m2", on=True)
    assert bo.ask("say", text="Hi")["code"] == bo.ask("emote", emote="wow")["code"] == "not_allowed"


def test_a_hint_for_a_bid_gives_a_choice_and_a_reason_in_the_readers_language(server):
    host = Guest(server, "Ann", language="zh-hans")
    code = host.open_room()
    sockets = [host.connect(code), *(Guest(server, name, "zh-hans").join(code) for name in "BC")]
    sockets[0].catch_up()
    sockets[0].do("deal")
    bidder = sockets[sockets[0].table["round"]["waiting_for"][0]]
    hint = bidder.ask("hint")
    assert (hint["options"], hint["pass"]) == ([], hint["choice"] == 0)
    assert hint["choice"] in (0, 1, 2, 3)
    assert not hint["why"].isascii()
