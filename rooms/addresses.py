"""The addresses at which other people's phones can reach this server."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

from rooms.tunnel import tunnel

VIRTUAL_ADAPTER = re.compile(
    # Linux and macOS give an adapter a short name.
    r"^(br-|bridge|docker|[fv]eth|virbr|vme?net|vnic|vboxnet|lx[cd]br|cni|podman|lo\d*\b"
    r"|u?tun|tap|wg|zt|ppp|ipsec|ww)"
    # Windows gives its driver's description. Its hotspot is a "Wi-Fi Direct Virtual Adapter".
    r"|(?<!direct )virtual|loopback|vmware|hyper-v|bluetooth|mobile broadband"
    r"|vpn|tunnel|tailscale|zerotier|wireguard|wintun|hamachi|clash",
    re.IGNORECASE,
)
WIRELESS_ADAPTER = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11|无线", re.IGNORECASE)
# In the order in which home routers and phones' hotspots use them.
HOME_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# On a network that has only IPv6, as some phones' hotspots do, a system gives itself one of these
# addresses for its own IPv4 programs (RFC 7335). No other device can reach it.
IPV4_OVER_IPV6 = IPv4Network("192.0.0.0/29")


@dataclass
class Binding:
    """A listening socket's IP address and port."""

    host: str | None = None
    port: int = 0

    @property
    def only_here(self) -> bool:
        """Whether it takes connections from this computer alone, as with `--host 127.0.0.1`."""
        return self.host is not None and ip_address(self.host).is_loopback

    def origins(self) -> list[str]:
        """Where other devices find it, the likeliest first. A container cannot know that."""
        if self.host is None or settings.IN_CONTAINER:
            return []
        hosts = lan_addresses() if ip_address(self.host).is_unspecified else [self.host]
        return [origin_of(host, self.port) for host in hosts if not is_this_device(host)]

    def own_origin(self) -> str:
        """Where the machine's own browser finds it."""
        host = self.host or "0.0.0.0"
        return origin_of("127.0.0.1" if ip_address(host).is_unspecified else host, self.port)


# Where this process listens. `serve` fills it in; under another server it stays empty.
binding = Binding()


def invitation_origins(asked_at: str) -> list[str]:
    """Each `scheme://host:port` to offer, the likeliest first, and never one like localhost.

    `asked_at` is the origin that the asking browser used. It is known to work, so it is first.
    An open tunnel is last. Whoever came through it is offered nothing of the host's own network.
    """
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    if asked_at == tunnel.origin:
        return [asked_at]
    known = [] if is_this_device(urlsplit(asked_at).hostname or "") else [asked_at]
    return list(dict.fromkeys(filter(None, [*known, *binding.origins(), tunnel.open_origin])))


def origin_of(host: str, port: int) -> str:
    return f"http://{authority(host, port)}".removesuffix(":80")


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def is_this_device(host: str) -> bool:
    """Whether a phone that opened this host name would only be talking to itself."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def lan_addresses() -> list[str]:
    """This computer's addresses, read afresh since a laptop changes networks while it serves."""
    adapters = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    return rank_addresses(adapters)


def rank_addresses(adapters: dict[str, str]) -> list[str]:
    """Orders IPv4 addresses, each given with its adapter's name, by how likely a phone is there.

    The default route is no guide: a VPN takes it, and a party's Wi-Fi may have none.
    """

    def rank(text: str) -> tuple[bool, bool, bool, bool, list[bool]]:
        """Reasons to doubt the address, the gravest first."""
        outside = [IPv4Address(text) not in network for network in HOME_NETWORKS]
        return (
            VIRTUAL_ADAPTER.search(adapters[text]) is not None,
            # A router's address: this computer made the network, as a hotspot or for a virtual
            # machine. Phones are more often on the network that it has joined.
            text.endswith(".1"),
            all(outside),
            WIRELESS_ADAPTER.search(adapters[text]) is None,
            outside,
        )

    return sorted(filter(can_be_reached, adapters), key=rank)


def can_be_reached(text: str) -> bool:
    address = IPv4Address(text)
    return not (is_this_device(text) or address.is_link_local or address in IPV4_OVER_IPV6)
