import pytest

from rooms.codes import new_code, read_code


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
    ],
)
def test_a_code_is_read_as_people_type_or_paste_it(typed):
    assert read_code(typed) == "K7M4QX"


@pytest.mark.parametrize("typed", ["", "K7M4Q", "K7M4QXA", "K7M4Q0", "/r/K7M4QXA/", "K7M4Q牌"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None


def test_new_codes_read_back_and_hold_no_look_alikes():
    codes = {new_code() for _ in range(200)}
    assert len(codes) > 190
    assert all(read_code(code) == code for code in codes)
    assert not set("".join(codes)) & set("0O1IL")
