import pytest

from rooms.codes import new_code, read_code, without_trailing_words


@pytest.mark.parametrize(
    "typed",
    [
        "K7M4QX",
        "k7m4qx",
        " k7m 4qx\r\n",
        "K7M-4QX",
        "\ufeffK7M4QX\u200b",
        "Ｋ７Ｍ\u3000４ｑｘ",
        "http://192.168.1.5:8000/r/K7M4QX/",
        "cards.example.com/r/k7m4qx",
        "https://cards.example.com/r/K7M4QX/tv/?from=chat",
        "https://cards.example.com/join/?code=k7m4qx",
        "来打牌：http://192.168.1.5:8000/r/K7M4QX/ 就差你了",
        "房间号：K7M4QX",
        "房间号k7m4qx快来",
        "【K7M4QX】，8点开始",
        "房间号 K7M 4QX",
        "Room code: K7M4QX. Thanks!",
        "my code is k7m-4qx, thanks",
        "K7M4QX 快来 K7M4QX",
    ],
)
def test_a_code_is_read_as_people_type_or_paste_it(typed):
    assert read_code(typed) == "K7M4QX"


@pytest.mark.parametrize("typed", ["", "K7M4Q", "K7M4QXA", "K7M4Q0", "/r/K7M4QXA/", "K7M4Q牌"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None


def test_a_code_without_digits_is_told_from_words_by_its_capitals():
    assert read_code("Thanks, the code is KHMWQX") == read_code("房间号khmwqx") == "KHMWQX"


def test_two_codes_in_one_message_are_not_guessed_between():
    assert read_code("K7M4QX 或者 B2C3D4") is None


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("", "/"),
        ("/快来", "/"),
        ("/，3缺1", "/"),
        ("/3缺1", "/"),
        ("/ come on", "/"),
        ("/).", "/"),
        ("/tv/。", "/tv/"),
        ("/export.json.", "/export.json"),
        ("/rounds/3.json", "/rounds/3.json"),
        ("/transfer/WyJt.1xh9.r4_x-9/快来", "/transfer/WyJt.1xh9.r4_x-9/"),
    ],
)
def test_words_that_stuck_to_a_link_are_dropped(path, kept):
    assert without_trailing_words(path) == kept


def test_new_codes_read_back_and_hold_no_look_alikes():
    codes = {new_code() for _ in range(200)}
    assert len(codes) > 190
    assert all(read_code(code) == code for code in codes)
    assert not set("".join(codes)) & set("0O1IL")
