import pytest

from game.party.people.names import clean_name, clean_text, name_key
from tests.support.rounds import refusal_of

NOTHING_VISIBLE = ["\u180b", "\u200e\u200f", "\u0301", "\ufffc", "\U000e0100 \u2800", "\U0001d159"]


@pytest.mark.parametrize(
    "pasted",
    [
        "\u200eAnn\u200e",
        "\u202dAnn\u202c",
        "\u2068Ann\u2069\u2005",
        "\u200f \u200bAnn \ufeff \u2060",
        "An\u00adn",
        "A\u200bnn",
        "\u200e" * 20 + "Ann",
    ],
    ids=ascii,
)
def test_the_marks_that_come_with_copied_text_are_dropped(pasted):
    assert clean_name(pasted) == clean_text(pasted, 3) == "Ann"


@pytest.mark.parametrize("typed", NOTHING_VISIBLE, ids=ascii)
def test_text_that_shows_nothing_is_empty(typed):
    assert str(refusal_of(clean_name, typed)) == "Please type a name."
    assert str(refusal_of(clean_text, typed, 40)) == "Please type something."
    assert clean_text(typed, 40, allow_empty=True) == ""


@pytest.mark.parametrize(
    ("name", "twin"),
    [("小林", "小 林"), ("小林", "小\u3000林\u180b"), ("小林2", "小林 2"), ("ゆき", "ゆ き")],
)
def test_a_space_beside_a_chinese_character_makes_no_other_name(name, twin):
    assert name_key(name) == name_key(twin)


def test_a_space_between_latin_letters_does():
    assert name_key("Jo  Ann") == name_key("jo ann") != name_key("Joann")


@pytest.mark.parametrize("text", ["❤\ufe0f", "👨\u200d👩\u200d👧", "🇨🇳", "می\u200cرود", "<b>%s"])
def test_emoji_and_joined_letters_are_kept(text):
    assert clean_name(text) == clean_text(text, 40) == text


def test_a_pasted_message_becomes_one_line_before_it_is_measured():
    assert clean_text(" 新年\r\n\t快乐\u2028", 5) == "新年 快乐"
    assert "at most 4" in str(refusal_of(clean_text, "新年 快乐", 4))


@pytest.mark.parametrize("typed", ["a\x00", "\x1b[2J", "a\u202eb", "\ud800"], ids=ascii)
def test_a_message_cannot_steer_what_shows_it(typed):
    assert "control characters" in str(refusal_of(clean_text, typed, 40))
