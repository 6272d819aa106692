"""A host's computer, whose browser only notes the links that it is asked to open."""

import re
import sys
from urllib.parse import urlsplit

import httpx

from tests.support.server import PATIENCE_SECONDS, eventually

NOTE_THE_LINK = """
import sys, urllib.request
link, notes = sys.argv[2], sys.argv[1]
if "/operator/" not in link:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    open(notes + ".html", "wb").write(opener.open(link).read())
print(link, file=open(notes, "a"))
"""


class Desktop:
    """`env` makes a program use its browser. A page other than the operator's is fetched too."""

    def __init__(self, folder):
        self._notes = folder / "links"
        self._notes.touch()
        script = folder / "browser.py"
        script.write_text(NOTE_THE_LINK)
        self.env = {"BROWSER": f"{sys.executable} {script} {self._notes} %s"}

    @property
    def links(self):
        return self._notes.read_text().split()

    @property
    def page(self):
        return self._notes.with_suffix(".html").read_text(encoding="utf-8")

    def link(self, index=0):
        eventually(lambda: len(self.links) > index)
        return self.links[index]


def printed_link(server):
    return eventually(lambda: re.search(r"http://\S+/operator/#\S+", server.log))[0]


class Operator:
    """What the operator's page does with its link."""

    def __init__(self, link):
        parts = urlsplit(link)
        self.url = f"http://{parts.netloc}"
        self.http = httpx.Client(
            base_url=f"{self.url}/operator/",
            headers={"X-Operator-Secret": parts.fragment, "Connection": "close"},
            timeout=PATIENCE_SECONDS,
            trust_env=False,
            verify=False,
        )
        self.http.headers["X-Operator-Secret"] = self.post("enter").json()["pass"]

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def post(self, path):
        return self.http.post(path).raise_for_status()
