"""This machine's IPv4 adapters, and which of them the app may use."""

from collections.abc import Container
from ipaddress import IPv4Address, IPv4Interface

import ifaddr

from lanwords.core.records import Record
from lanwords.protocol.wire.state import MAX_ADDRESSES
from lanwords.system import connected_interfaces

LOOPBACK = "127.0.0.1"
VIRTUAL = ("docker", "br-", "virbr", "veth", "vmnet", "vbox", "tun", "tap", "utun", "wg", "zt", "tailscale")
VIRTUAL_ON_WINDOWS = ("virtual", "vpn", "wireguard")
HOTSPOTS_ON_WINDOWS = ("wi-fi direct", "hosted network")
"""Windows calls them virtual, but they are the Wi-Fi that this machine offers to the room."""


class Adapter(Record, frozen=True):
    """One IPv4 address of a network adapter. It is `enabled` unless the player has switched it off."""

    name: str
    ip: str
    prefix: int
    enabled: bool = True

    @property
    def virtual(self) -> bool:
        """Whether its name suggests a VPN, a container or a virtual machine."""
        name = self.name.lower()
        if any(word in name for word in HOTSPOTS_ON_WINDOWS):
            return False
        return name.startswith(VIRTUAL) or any(word in name for word in VIRTUAL_ON_WINDOWS)

    @property
    def self_assigned(self) -> bool:
        """Whether the system made the address up, as it does without a router."""
        return IPv4Address(self.ip).is_link_local

    def covers(self, ip: str) -> bool:
        """Whether this address lies in the adapter's own range."""
        return IPv4Address(ip) in IPv4Interface((self.ip, self.prefix)).network


class Adapters(Record, frozen=True):
    """This machine's adapters at one moment."""

    found: tuple[Adapter, ...] = ()
    """All except loopback. The likeliest to reach the room come first."""
    loopback_only: bool = False

    @property
    def ips(self) -> tuple[str, ...]:
        """Where others can reach this app."""
        return tuple(adapter.ip for adapter in self.found if adapter.enabled)[:MAX_ADDRESSES] or (LOOPBACK,)

    @property
    def listen_on(self) -> str:
        """The address that every server of this app binds to."""
        return LOOPBACK if self.loopback_only else "0.0.0.0"

    @property
    def is_offline(self) -> bool:
        """Whether no other machine can be reached, although the app was not told to stay on this one."""
        return self.ips == (LOOPBACK,) and not self.loopback_only

    def is_local(self, address: str) -> bool:
        """Whether this IP:PORT lies in the range of an adapter in use, so that no router is needed to reach it."""
        ip = address.partition(":")[0]
        return IPv4Address(ip).is_loopback or any(adapter.enabled and adapter.covers(ip) for adapter in self.found)

    def allows(self, ip: str) -> bool:
        """Whether the app may talk to this address, or through it."""
        try:
            address = IPv4Address(ip)
        except ValueError:
            return False
        if address.is_loopback or self.loopback_only or address.is_multicast or address.is_unspecified:
            return address.is_loopback
        covering = [adapter.enabled for adapter in self.found if adapter.covers(ip)]
        return any(covering or [adapter.enabled for adapter in self.found])


def survey(loopback_only: bool, switched_off: Container[str]) -> Adapters:
    """Lists the adapters that are connected now."""
    if loopback_only:
        return Adapters(loopback_only=True)
    listed = [
        (address.nice_name, Adapter(adapter.nice_name, address.ip, address.network_prefix))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str) and not IPv4Address(address.ip).is_loopback
    ]
    # On Windows an adapter is named after its hardware, and an address after the interface, as "Ethernet 2".
    connected = connected_interfaces([interface for interface, _ in listed])
    found = [
        adapter.but(enabled=adapter.name not in switched_off)
        for interface, adapter in listed
        if interface in connected
    ]
    return Adapters(tuple(sorted(found, key=lambda adapter: (adapter.virtual, adapter.self_assigned))))
