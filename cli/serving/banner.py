"""What `serve` tells the host."""

import sys
from collections.abc import Callable

from django.conf import settings

from cli.databases import name_chosen_database
from cli.serving.qr import print_qr
from game.text import N_
from rooms.addresses import Binding, authority

NO_NETWORK = N_(
    "This computer is on no network that phones can reach. Join a Wi-Fi, or another hotspot."
)
ONLY_HERE = N_("Only this computer can reach the table. Leave out --host to let phones in.")
ADVICE = (
    N_("Phones must be on the same Wi-Fi as this computer."),
    N_("If the firewall asks, allow it to accept connections on private and public networks."),
    N_("Keep this computer plugged in and its lid open: if it sleeps, the game stops."),
)


def print_banner(binding: Binding, _: Callable[[str], str]) -> None:
    origins = [settings.PUBLIC_URL] if settings.PUBLIC_URL else binding.origins()
    if origins:
        print(_(N_("Paizhuo is ready. Scan the code, or open:")), f"{origins[0]}/")
        print_qr(f"{origins[0]}/")
    else:
        print(_(ONLY_HERE if binding.only_here else NO_NETWORK))
    if others := origins[1:]:
        print(_(N_("If phones cannot open it, try:")), *(f"{other}/" for other in others))
    if origins and not settings.PUBLIC_URL:
        for line in ADVICE:
            print("-", _(line))
    print(_(N_("Data folder:")), settings.DATA_FOLDER)
    name_chosen_database(_)
    # Never translated: programs that start a server on port 0 read this line.
    print("Listening on", authority(str(binding.host), binding.port))
    print(_(N_("Press Ctrl+C to stop. Rooms and scores are kept.")))
    sys.stdout.flush()
