"""What `serve` tells the host."""

import sys
from collections.abc import Callable

from django.conf import settings

from cli.data.databases import name_chosen_database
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
IN_CONTAINER = N_(
    "Paizhuo is ready. Open this machine's network address in a browser, with the port that is "
    "published for it, such as http://192.168.1.5:8000/."
)
TUNNEL_OPEN = N_("Friends anywhere can scan this code, or open:")
TUNNEL_MOVED = N_("The link for friends elsewhere has changed. Send them the new one:")
WHO_READS = N_(
    "Cloudflare carries this link, and can read all that passes through it, cards included. "
    "Anyone who has the link can open a room here."
)


def print_banner(binding: Binding, _: Callable[[str], str], *, sharing: bool = False) -> None:
    origins = [settings.PUBLIC_URL] if settings.PUBLIC_URL else binding.origins()
    if origins:
        print(_(N_("Paizhuo is ready. Scan the code, or open:")), f"{origins[0]}/")
        print_qr(f"{origins[0]}/")
    elif settings.IN_CONTAINER:
        print(_(IN_CONTAINER))
    elif not sharing:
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
    if sharing:
        print(_(N_("Asking Cloudflare for a link…")))
    sys.stdout.flush()


def print_tunnel(origin: str, _: Callable[[str], str], *, has_moved: bool) -> None:
    print(_(TUNNEL_MOVED if has_moved else TUNNEL_OPEN), f"{origin}/")
    print_qr(f"{origin}/")
    print(_(WHO_READS))
    sys.stdout.flush()
