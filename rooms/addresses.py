"""The addresses at which other people's phones can reach this server."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|docker|veth|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|tailscale|zerotier|wireguard|wintun|vpn|vmware|virtualbox|hyper-v|clash|tunnel",
    re.IGNORECASE,
)
WIRELESS_ADAPTER = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11|无线", re.IGNORECASE)
# In the order in which home routers and phones' hotspots use them.
HOME_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass
class Binding:
    """A listening socket's IP address and port."""

    host: str | None = None
    port: int = 0

    def origins(self) -> list[str]:
        """Where other devices find it, the likeliest first."""
        if self.host is None:
            return []
        hosts = lan_addresses() if ip_address(self.host).is_unspecified else [self.host]
        return [origin_of(host, self.port) for host in hosts if not is_this_device(host)]

    def own_origin(self) -> str:
        """Where the machine's own browser finds it."""
        host = self.host or "0.0.0.0"
        return origin_of("127.0.0.1" if ip_address(host).is_unspecified else host, self.port)


# This process's own. `serve` fills it in; under another server it stays empty.
binding = Binding()


def invitation_origins(asked_at: str) -> list[str]:
    """Each `scheme://host:port` to offer, the likeliest first, and never one like localhost.

    `asked_at` is the origin that the asking browser used. It is known to work, so it leads.
    """
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    known = [] if is_this_device(urlsplit(asked_at).hostname or "") else [asked_at]
    return list(dict.fromkeys(known + binding.origins()))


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
    """Read afresh each time, since a laptop changes networks while it serves."""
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

    def doubts(text: str) -> tuple[bool, bool, bool, list[bool]]:
        elsewhere = [IPv4Address(text) not in network for network in HOME_NETWORKS]
        return (
            VIRTUAL_ADAPTER.search(adapters[text]) is not None,
            all(elsewhere),
            WIRELESS_ADAPTER.search(adapters[text]) is None,
            elsewhere,
        )

    usable = (
        text for text in adapters if not (is_this_device(text) or IPv4Address(text).is_link_local)
    )
    return sorted(usable, key=doubts)
