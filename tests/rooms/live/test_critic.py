"""The figures of a match that is ranked by skill reach its records, whatever fails on the way."""

import pytest

from game.records.export_checking import verify_export
from game.records.reading import read_file
from tests.support.client import agree, play_out, seat_table
from tests.support.server import eventually

pytestmark = pytest.mark.slow  # It starts many processes.

# The real worker, which dies of any question to the critic until a file is there.
FRAIL_WORKER = """
import os
from game.catalog import GAMES
from rooms.live.bots import worker

analyse = GAMES["doudizhu"].analyse
type(GAMES["doudizhu"]).analyse = lambda _, *arguments: (
    analyse(*arguments) if os.path.exists(os.environ["MENDED_FILE"]) else os._exit(1)
)
worker.main()
"""
WITH_FRAIL_WORKER = f"""
from rooms.live.bots import pool
pool.WORKER_COMMAND = (sys.executable, "-c", {FRAIL_WORKER!r})
"""


def test_figures_outlast_a_failed_worker_the_end_of_their_match_and_a_crash(start_server, tmp_path):
    mended = tmp_path / "mended"
    server = start_server(env={"MENDED_FILE": str(mended)}, prelude=WITH_FRAIL_WORKER)
    code, sockets = seat_table(server)
    host, http = sockets[0], sockets[0].guest.http

    def export():
        answer = http.get(f"/r/{code}/export.json")
        list(verify_export(read_file(answer.content)))
        return answer.json()

    host.do("start_match", stages=1, deals=3, scoring="skill")
    for _ in sockets:  # nobody wants the first deal, and its figures go to the second
        next(one for one in agree(sockets) if one.can("bid")).do("bid", choice=0)
    next(one for one in agree(sockets) if one.can("bid")).do("bid", choice=3)
    play_out(sockets)
    eventually(lambda: "round 2 of table 1 has no figures yet" in server.log)
    for socket in sockets:
        socket.catch_up().do("ready")
    host.until(lambda view: view["table"]["round"]["number"] == 3)
    next(one for one in agree(sockets) if one.can("bid")).do("bid", choice=3)
    play_out(sockets)
    host.do("end_match")
    assert not any("critic" in record for record in export()["rounds"])

    server.kill()
    mended.touch()
    server.start()
    back = host.guest.connect(code)
    back.until(lambda view: "figures" in view["table"]["round"]["players"][0])
    eventually(lambda: ["critic" in one for one in export()["rounds"]] == [False, True, True])

    told = [http.get(f"/r/{code}/rounds/{number}/analysis.json").json() for number in (1, 2, 3)]
    skill = round(sum(analysis["players"][0]["skill"] for analysis in told), 1)
    pars = [told[0]["players"][0]["par"], told[1]["players"][0]["par"]]
    assert export()["rounds"][1]["players"][0]["par"] == round(sum(pars), 1)
    (match,) = export()["matches"]
    assert {line["name"]: line["points"] for line in match["standings"]}["Ann"] == skill
    assert back.catch_up().you["match"]["points"] == skill
    assert back.table["round"]["players"][0]["figures"] | {"seat": 0} == told[2]["players"][0]
