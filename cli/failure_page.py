"""Tells a host with no terminal why the server did not start, and what to do."""

import html
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cli.commands import CommandError
from cli.data.locking import DatabaseTaken
from cli.data.migrating import DataTooNew
from cli.data.opening import DataNotWritable
from cli.terminal.language import Translate, in_chinese
from cli.terminal.output import printable
from game.text import N_

BROWSER_SECONDS = 60  # how long the page waits to be fetched
ADVICE: dict[type[CommandError], str] = {
    DataNotWritable: N_(
        "It cannot save to its data folder. Make room on the disk, or give yourself permission "
        "to write to the folder named below. Then start it again."
    ),
    DataTooNew: N_(
        "Your rooms were saved by a newer Paizhuo. Nothing is lost: start that version, or a "
        "later one, in place of this."
    ),
    DatabaseTaken: N_("It is running already. Stop it on its own page, and then try again."),
}
OTHER_ADVICE = N_("Nothing is lost. Mend what is named below, and start it again.")
STYLE = (
    "max-width: 40rem; margin: 10vh auto; padding: 0 1rem; font: 1.25rem/1.5 system-ui, sans-serif;"
    " background: #fbf4e4; color: #2a2018; overflow-wrap: break-word"
)


def explain(error: CommandError, _: Translate) -> tuple[str, str, str]:
    """A heading, what to do, and the cause as the command line gives it."""
    advice = ADVICE.get(type(error), OTHER_ADVICE)
    return _(N_("Paizhuo could not start")), _(advice), printable(str(error))


def page_for(error: CommandError) -> bytes:
    sections = []
    for language, _ in ("zh-Hans", in_chinese), ("en", str):
        heading, advice, cause = map(html.escape, explain(error, _))
        sections.append(f'<section lang="{language}"><h1>{heading}</h1><p>{advice}</p></section>')
    return (
        f'<!doctype html><meta charset="utf-8"><title>{heading}</title><body style="{STYLE}">'
        f"{''.join(sections)}<hr><p><code>{cause}</code></p>"
    ).encode()


def show_in_browser(error: CommandError) -> None:
    """Serves the page from memory, since the trouble may be that no file can be written."""
    fetched = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page_for(error))
            fetched.set()

        def log_message(self, *_: object) -> None:
            """The terminal is for the advice."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        if webbrowser.open(f"http://127.0.0.1:{server.server_port}/"):
            fetched.wait(BROWSER_SECONDS)
        server.shutdown()
