import codecs
import csv
import io
import zlib
from collections import Counter

import httpx
import pytest

from game.records.export_checking import verify_export
from game.records.reading import read_file
from rooms.history.archive import ROWS_A_BATCH
from rooms.history.spreadsheet import as_text
from tests.support.client import Guest, play_out, seat_table
from tests.support.evenings import plant, play_rounds, void_a_round
from tests.support.party import Party
from tests.support.server import eventually

# A download sends its first piece, and the rest only once the gate's file exists.
GATED = """
import time
from rooms.history import exports
exports.CHUNK_BYTES = 1
def gated(pieces):
    yield next(pieces)
    while not os.path.exists({!r}):
        time.sleep(0.02)
    yield from pieces
download = exports._download
exports._download = lambda *args: download(
    *(gated(arg) if hasattr(arg, "__next__") else arg for arg in args)
)
"""


@pytest.fixture(scope="module")
def long_evening(server):
    """More rounds, and more adjustments, than are read at once."""
    party = Party("niu", banker="rotate")
    party.send("bob", "rename", name="=1+1")
    party.send("cai", "rename", name='小林,"哈"')
    play_rounds(party, 2).send("ann", "reset_scores")
    void_a_round(party)
    for score in range(ROWS_A_BATCH + 5):
        play_rounds(party, 2).send("ann", "set_score", member="m2", score=-score)
    return party, plant(server, party)


def test_the_json_export_has_everything_and_verifies(server, long_evening):
    party, code = long_evening
    response = Guest(server).http.get(f"/r/{code}/export.json")
    export = read_file(response.content)
    assert len(list(verify_export(export))) == len(party.records)
    assert export.adjustments == party.adjustments
    assert response.headers["content-disposition"] == f'attachment; filename="paizhuo-{code}.json"'
    assert response.headers["transfer-encoding"] == "chunked"


def test_a_compressed_export_is_one_gzip_stream_since_browsers_read_no_second(server, long_evening):
    http, url = Guest(server).http, f"/r/{long_evening[1]}/export.json"
    with http.stream("GET", url, headers={"Accept-Encoding": "gzip"}) as response:
        first_stream = zlib.decompressobj(wbits=31).decompress(b"".join(response.iter_raw()))
    assert first_stream == http.get(url, headers={"Accept-Encoding": "identity"}).content


def test_the_csv_opens_in_excel_and_adds_up_to_the_scoreboard(server, long_evening):
    party, code = long_evening
    content = Guest(server).http.get(f"/r/{code}/export.csv").content
    assert content.startswith(codecs.BOM_UTF8 + b"round,time_utc,event,")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    assert {row["name"] for row in rows} == {"Ann", "'=1+1", '小林,"哈"'}
    assert {row["event"] for row in rows} == {"round", "void", "set_score", "reset_scores"}
    totals = Counter()
    for row in rows:
        totals[row["member"]] += int(row["points"])
        assert int(row["score"]) == totals[row["member"]]
    assert dict(totals) == {member.id: member.score for member in party.room.members}


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+86", "'+86"),
        ("-_-", "'-_-"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("＝1", "'＝1"),
        ("a;=1+1", "a;'=1+1"),
        ("Mary-Jo", "Mary-Jo"),
    ],
)
def test_no_name_becomes_a_formula(name, cell):
    assert as_text(name) == cell


def test_no_name_becomes_a_number_or_a_date():
    values = "007|1/2|1e5|50%|$5|(5)|1,000|12:30|3 pm|May 5|1-Mar|3月5日|五月一日|００７|True|#N/A"
    for name in values.split("|"):
        assert as_text(name) == f"'{name}"
    for name in "May", "Bot 2", "R2D2", "3哥", "小7", "A1", "Mark 2", "七月":
        assert as_text(name) == name
    assert as_text("-1") == "'-1"


def test_a_room_with_no_rounds_has_empty_exports(server):
    http, code = Guest(server).http, plant(server, Party())
    empty = {"format": 1, "room": code, "rounds": [], "adjustments": []}
    assert http.get(f"/r/{code}/export.json").json() == empty
    assert len(http.get(f"/r/{code}/export.csv").text.splitlines()) == 1


def test_a_download_waits_for_its_reader_and_is_cut_off_if_it_never_reads(start_server):
    server = start_server(prelude="from rooms.gateway import pacing; pacing.STALLED_SECONDS = 2")
    code = plant(server, play_rounds(Party(landlord="random"), 1), copies=8000)
    http, url = Guest(server).http, f"/r/{code}/export.json"
    http.headers["Accept-Encoding"] = "identity"
    assert http.get(url).content.count(b"\n{") == 8000
    with http.stream("GET", url) as unread:
        eventually(lambda: "is cut off" in server.log)
        with pytest.raises(httpx.TransportError):
            unread.read()
    assert http.get("/healthz").is_success
    assert "Traceback" not in server.log


def fails_when(interrupt, http, url):
    with http.stream("GET", url, headers={"Accept-Encoding": "identity"}, timeout=30) as download:
        interrupt()
        with pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):  # and no timeout
            download.read()


def test_a_download_fails_if_its_room_is_deleted_meanwhile(start_server, tmp_path):
    gate = tmp_path / "gate"
    server = start_server(prelude=GATED.format(str(gate)))
    for name in "export.json", "export.csv":
        ann = Guest(server)
        code = ann.open_room()

        def delete(ann=ann, code=code):
            assert ann.post(f"/r/{code}/delete/").is_redirect
            gate.touch()

        fails_when(delete, ann.http, f"/r/{code}/{name}")
        gate.unlink()
    assert "Traceback" not in server.log


def test_a_download_fails_if_postgresql_crashes_meanwhile(start_server, tmp_path, postgres):
    gate = tmp_path / "gate"
    server = start_server(env={"DATABASE_URL": postgres.url}, prelude=GATED.format(str(gate)))
    ann = Guest(server)
    code = ann.open_room()
    try:
        fails_when(lambda: (postgres.crash(), gate.touch()), ann.http, f"/r/{code}/export.json")
    finally:
        postgres.crash()
        postgres.start()
    assert "Traceback" not in server.log


def test_looking_back_works_on_postgresql(start_server, postgres):
    code, sockets = seat_table(start_server(env={"DATABASE_URL": postgres.url}), "niu")
    host, http = sockets[0], sockets[0].guest.http
    host.do("deal")
    play_out(sockets)
    host.do("set_score", member=host.member, score=500)
    assert len(list(verify_export(read_file(http.get(f"/r/{code}/export.json").content)))) == 1
    assert http.get(f"/r/{code}/export.csv").text.endswith(",500,1,,\r\n")
    assert http.get(f"/r/{code}/standings.json").json()["players"][0]["score"] == 500
    assert http.get(f"/r/{code}/rounds/1/").is_success
