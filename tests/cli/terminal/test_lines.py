import io

import pytest

from cli.terminal.lines import read_lines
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
