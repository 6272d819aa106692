import io

import pytest

from cli.terminal.lines import read_lines
from game.referee.vocabulary import FACE_WORDS, JOKER_WORDS, SUIT_WORDS
from game.refusal import Refusal


def lines(data, longest=20):
    return list(read_lines(io.BufferedReader(io.BytesIO(data)), longest))


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("start", "encoding"),
    [
        ("", "utf-8"),
        ("\ufeff", "utf-8"),
        ("\ufeff", "utf-16-le"),
        ("\ufeff", "utf-16-be"),
        ("", "utf-16-le"),
        ("", "utf-16-be"),
        ("", "gbk"),
    ],
)
def test_lines_are_the_same_however_they_were_saved(start, encoding, ending):
    data = (start + ending.join(["33 ", "", " 小王，大王"])).encode(encoding)
    assert lines(data) == [(1, "33"), (3, "小王，大王")]


def test_a_long_line_is_refused_and_the_next_goes_on():
    fits, too_long, following = lines(b"3" * 20 + b"\n" + b"3" * 100_000 + b"\n44\n")
    assert (fits, following) == ((1, "3" * 20), (3, "44"))
    assert isinstance(too_long[1], Refusal)


def test_bytes_that_are_no_text_do_not_end_the_input():
    assert lines(b"3\xff\n44")[1] == (2, "44")
    assert lines(b"") == []


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be"]
)
@pytest.mark.parametrize("text", ["3", "A", "大王", "王炸", "对A", "黑桃A", "3、4", "勾圈凯尖"])
def test_one_short_line_is_enough(text, encoding):
    for ending in "\n", "\r\n":
        assert lines((text + ending).encode(encoding)) == [(1, text)]


@pytest.mark.parametrize("text", ["♠A", "A♠ K♥", "♠A♥K♦Q♣J♠T"])
def test_suit_signs_are_not_taken_for_another_encoding(text):
    assert lines(f"{text}\n".encode()) == lines(f"{text}\n".encode("utf-16")) == [(1, text)]


def test_every_word_for_cards_is_read_alone_on_its_line():
    words = [*FACE_WORDS, *JOKER_WORDS, *SUIT_WORDS, "5炸", "十 圈", "双顺", "Zoë", "3\u00a04"]
    for encoding in "gbk", "utf-8":
        known = [word for word in words if word.encode(encoding, "ignore").decode(encoding) == word]
        assert [text for _, text in lines("\n".join(known).encode(encoding))] == known


def test_gbk_may_first_show_long_after_the_start():
    assert lines(b"33\n" * 4000 + "对A\n".encode("gbk"))[-1] == (4001, "对A")


def test_the_limit_counts_characters_and_not_bytes():
    fits, too_long = lines(("王" * 20 + "\n" + "王" * 21).encode())
    assert fits == (1, "王" * 20)
    assert "at most 20" in str(too_long[1])


def test_a_line_that_is_no_text_is_called_so():
    assert "not text in UTF-8" in str(lines(b"3\xff\n")[0][1])
