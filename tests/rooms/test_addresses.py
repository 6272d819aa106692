import pytest

from rooms import addresses
from rooms.addresses import Binding, invitation_origins, rank_addresses

LAPTOPS = {
    "Linux with Docker and a VPN": (
        {"127.0.0.1": "lo", "172.17.0.1": "docker0", "10.8.0.2": "tun0", "10.0.0.7": "wlp3s0"},
        ["10.0.0.7", "10.8.0.2", "172.17.0.1"],
    ),
    "Windows with virtual machines, on a Wi-Fi with no internet": (
        {
            "192.168.56.1": "VirtualBox Host-Only Ethernet Adapter",
            "169.254.3.9": "Bluetooth Device (Personal Area Network)",
            "192.168.1.5": "Intel(R) Wi-Fi 6 AX201 160MHz",
        },
        ["192.168.1.5", "192.168.56.1"],
    ),
    "a Mac on a phone's hotspot, with a proxy's own network": (
        {"198.18.0.1": "utun4", "192.168.64.1": "bridge100", "172.20.10.2": "en0"},
        ["172.20.10.2", "192.168.64.1", "198.18.0.1"],
    ),
    "a cable to one network, and Wi-Fi to another": (
        {"192.168.7.2": "eth1", "10.0.0.9": "wlan0"},
        ["10.0.0.9", "192.168.7.2"],
    ),
    "Windows on a Wi-Fi, with its own hotspot switched on": (
        {
            "192.168.56.1": "VirtualBox Host-Only Ethernet Adapter",
            "192.168.137.1": "Microsoft Wi-Fi Direct Virtual Adapter #2",
            "10.0.0.7": "Intel(R) Wi-Fi 6 AX201 160MHz",
        },
        ["10.0.0.7", "192.168.137.1", "192.168.56.1"],
    ),
    "Windows as the party's hotspot, with mobile data and an employer's VPN": (
        {
            "10.71.3.9": "Generic Mobile Broadband Adapter",
            "172.22.0.14": "PANGP Virtual Ethernet Adapter",
            "192.168.137.1": "Microsoft Wi-Fi Direct Virtual Adapter",
        },
        ["192.168.137.1", "10.71.3.9", "172.22.0.14"],
    ),
    "Windows on another laptop's hotspot": (
        {"10.0.0.7": "Realtek PCIe GbE Family Controller", "192.168.137.45": "Realtek 802.11ac"},
        ["192.168.137.45", "10.0.0.7"],
    ),
    "a campus Wi-Fi, and a virtual machine's adapter with an unknown name": (
        {"192.168.99.1": "en7", "100.70.2.9": "en0", "10.255.255.254": "lo0"},
        ["100.70.2.9", "192.168.99.1", "10.255.255.254"],
    ),
    "a Mac on a hotspot that has only IPv6": ({"127.0.0.1": "lo0", "192.0.0.2": "en0"}, []),
}


@pytest.mark.parametrize(("adapters", "ranked"), LAPTOPS.values(), ids=LAPTOPS)
def test_the_address_that_phones_can_reach_comes_first(adapters, ranked):
    assert rank_addresses(adapters) == ranked


@pytest.fixture
def laptop(monkeypatch):
    monkeypatch.setattr(addresses, "binding", Binding("0.0.0.0", 8000))
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.5", "10.8.0.2"])


@pytest.mark.parametrize("host", ["localhost", "a.localhost.", "127.0.0.2", "[::1]", "0.0.0.0"])
def test_a_host_on_localhost_gets_addresses_that_others_can_use(laptop, host):
    origins = invitation_origins(f"http://{host}:8000")
    assert origins == ["http://192.168.1.5:8000", "http://10.8.0.2:8000"]


def test_the_address_that_is_known_to_work_leads(laptop):
    origins = invitation_origins("http://10.8.0.2:8000")
    assert origins == ["http://10.8.0.2:8000", "http://192.168.1.5:8000"]


def test_a_public_url_is_the_only_address(laptop, settings):
    settings.PUBLIC_URL = "https://cards.example.com"
    assert invitation_origins("http://10.8.0.2:8000") == ["https://cards.example.com"]


def test_a_server_on_one_address_offers_no_other(laptop):
    assert Binding("10.8.0.2", 80).origins() == ["http://10.8.0.2"]
    assert Binding("127.0.0.1", 8000).origins() == []


def test_only_a_server_on_loopback_is_for_this_computer_alone():
    hosts = "127.0.0.1", "::1", "0.0.0.0", "10.8.0.2", None
    assert [host for host in hosts if Binding(host).only_here] == ["127.0.0.1", "::1"]


def test_a_container_offers_the_address_that_the_browser_used_and_never_its_own(laptop, settings):
    settings.IN_CONTAINER = True
    assert invitation_origins("http://nas.local:8080") == ["http://nas.local:8080"]
    assert invitation_origins("http://localhost:8000") == []
