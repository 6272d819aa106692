import codecs
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.records import reading
from game.records.checking import verify_record
from game.records.export_checking import verify_export
from game.records.flaw import Flaw
from game.records.format import Record
from game.records.reading import read_file
from tests.support.evenings import export_of, party_for, play_rounds

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def small_export():
    party = play_rounds(party_for("niu", "rotate"), 1)
    party.send("ann", "rename", name="小林")
    party.send("ann", "set_score", member="m2", score=3)
    party.send("ann", "configure", game="doudizhu", rules={"wild": True})
    return export_of(play_rounds(party, 1))


EXPORT = small_export()
RECORD = EXPORT["rounds"][-1]
TEXT = json.dumps(RECORD, ensure_ascii=False)


def check(data):
    content = read_file(data)
    return verify_record(content) if isinstance(content, Record) else list(verify_export(content))


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        TEXT.encode("gbk"),
        json.dumps(RECORD, indent="\t", sort_keys=True).replace("\n", "\r\n").encode(),
        f"\n\n  {TEXT}\r\n\r\n".encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "no bom", "utf-32", "gbk", "tabs and crlf", "blank lines"],
)
def test_however_it_was_saved_it_reads_the_same(saved):
    assert read_file(saved) == read_file(TEXT.encode())
    assert read_file(saved).players[0].name == "小林"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_that_ends_anywhere_early_is_called_cut_off(encoding):
    whole = json.dumps(EXPORT, ensure_ascii=False).encode(encoding)
    for length in [*range(4, 900), *range(900, len(whole) - 2, 7)]:
        with pytest.raises(Flaw, match="cut off"):
            read_file(whole[:length])


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b"\r\n", "empty"),
        (b"round,time_utc\r\n", "neither a round's record nor"),
        (b"<!doctype html>", "neither a round's record nor"),
        (b"{}", "no format number"),
        (b'{"format": 2, "rounds": []}', "format 2, and this version of Paizhuo reads format 1"),
        (b'{"format": 2, "rounds": {"1": {}}}', "format 2"),
        (b'{"format": 1,, }', "not valid JSON"),
        (b'{"format": 1}', "missing required field"),
        (b'{"format": 1, "x": ' + b"[" * 200_000, "nested"),
        (b'{"rounds": ' + b'{"a":' * 200_000, "nested"),
        (b'{"format": 1, "number": ' + b"9" * 9000 + b"}", "field is missing or wrong"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_gets_its_reason(data, complaint):
    with pytest.raises(Flaw, match=complaint):
        read_file(data)


def test_a_file_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(reading, "LARGEST_FILE_BYTES", len(TEXT.encode()))
    read_file(TEXT.encode())
    with pytest.raises(Flaw, match="larger than 256 MB"):
        read_file(TEXT.encode() + b" ")


def ends_in_an_answer_or_a_flaw(data):
    said = "It holds."
    try:
        check(data)
    except Flaw as flaw:
        said = str(flaw)
    assert said.isprintable()
    assert len(said) < 500


@seeded
@given(st.binary(max_size=40), st.integers(0, len(TEXT)), st.integers(0, 8))
def test_spoiled_bytes_never_crash_the_reader(noise, at, dropped):
    data = TEXT.encode()
    ends_in_an_answer_or_a_flaw(data[:at] + noise + data[at + dropped :])


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 6)
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["AS", "BJ", "play", "pass", "show", "bid", "bet", "niu", "clock", "bot"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)


@seeded
@given(st.data())
def test_any_value_in_any_field_never_crashes_the_check(data):
    holder = export = json.loads(json.dumps(EXPORT))
    key = "rounds"
    while isinstance(inner := holder[key], dict | list) and inner and data.draw(st.integers(0, 9)):
        keys = list(inner if isinstance(inner, dict) else range(len(inner)))
        holder, key = inner, data.draw(st.sampled_from(keys))
    holder[key] = data.draw(json_values)
    ends_in_an_answer_or_a_flaw(json.dumps(export).encode())
