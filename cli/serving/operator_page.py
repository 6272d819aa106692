"""Opens the operator's page in the browser of the computer that runs the server."""

import sys
import threading
import webbrowser
from collections.abc import Callable

from cli.data.opening import writing_data
from game.text import N_
from rooms.addresses import Binding
from rooms.operator import access


def open_page(binding: Binding, _: Callable[[str], str]) -> threading.Thread:
    """Gives the thread that starts the browser, which with some lasts until the browser ends."""
    with writing_data():
        # After the #, the ticket is in no request, and so in no log.
        link = f"{binding.own_origin()}/operator/#{access.issue('ticket')}"
    print(_(N_("If no page opens on this computer, open:")), link)
    sys.stdout.flush()
    opening = threading.Thread(target=webbrowser.open, args=[link], name="browser", daemon=True)
    opening.start()
    return opening
