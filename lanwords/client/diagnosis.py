"""Says what this machine sees of the network, and what to try."""

from collections.abc import Callable, Iterator

from lanwords.client.reasons import Advice, Finding
from lanwords.core.messages import Message
from lanwords.core.records import Record
from lanwords.net.discovery.monitor import Nearby
from lanwords.net.discovery.table_prober import Unreachable
from lanwords.net.reasons import NetworkReason
from lanwords.net.transport.adapters import Adapter
from lanwords.net.transport.address import USUAL_PORTS
from lanwords.system import this_system

FIRST_PORT, LAST_PORT = USUAL_PORTS[0], USUAL_PORTS[-1]
FIREWALLS = {
    "windows": Advice.WINDOWS_FIREWALL(),
    "macos": Advice.MACOS_FIREWALL(),
    "linux": Advice.LINUX_FIREWALL(ports=f"{FIRST_PORT}:{LAST_PORT}", range=f"{FIRST_PORT}-{LAST_PORT}"),
}


class Diagnosis(Record, frozen=True):
    findings: tuple[Message, ...]
    advice: tuple[Message, ...]


def describe(adapter: Adapter, word: Callable[[str], str] = str) -> str:
    """`word` translates each note."""
    notes = {
        "switched off": not adapter.enabled,
        "VPN or virtual": adapter.virtual,
        "self-assigned, as without a router": adapter.self_assigned,
    }
    said = "; ".join(word(note) for note, holds in notes.items() if holds)
    return f"{adapter.name}: {adapter.ip}/{adapter.prefix}" + (f" ({said})" if said else "")


def diagnose(nearby: Nearby) -> Diagnosis:
    adapters = nearby.adapters
    in_use = [adapter for adapter in adapters.found if adapter.enabled]
    count = len(nearby.listings)
    findings = [{0: Finding.NO_TABLES, 1: Finding.ONE_TABLE}.get(count, Finding.TABLES)(count=count)]
    findings += [listing.trouble for listing in nearby.listings if listing.trouble][:1]
    findings += [_why_not(table, in_use[0]) for table in nearby.unreachable[:4] if in_use]
    findings += [nearby.trouble] if nearby.trouble else []
    if adapters.loopback_only:
        return Diagnosis((*findings, Finding.STAYS_LOCAL()), (Advice.DROP_LOOPBACK(),))
    if not adapters.found:
        return Diagnosis((*findings, NetworkReason.NO_NETWORK()), (Advice.PLUG_IN(), Advice.TABLES_APPEAR()))
    if not in_use:
        return Diagnosis((*findings, Finding.ADAPTERS_OFF()), (Advice.SWITCH_ON(), Advice.TABLES_APPEAR()))
    return Diagnosis(tuple(findings), tuple(_advice_on_a_network(nearby, in_use)))


def _advice_on_a_network(nearby: Nearby, in_use: list[Adapter]) -> Iterator[Message]:
    if not all(table.is_local for table in nearby.unreachable):
        yield Advice.SAME_RANGE()
    if any(table.is_local for table in nearby.unreachable):
        yield Advice.THEIR_FIREWALL()
    yield Advice.SAME_NETWORK(ip=in_use[0].ip)
    yield Advice.JOIN_BY_ADDRESS()
    if any(adapter.virtual for adapter in in_use):
        yield Advice.DISCONNECT_VPN()
    yield FIREWALLS[this_system()]
    yield Advice.GUEST_WIFI()


def _why_not(table: Unreachable, adapter: Adapter) -> Message:
    finding = Finding.TABLE_SILENT if table.is_local else Finding.TABLE_OUT_OF_RANGE
    return finding(name=table.name, address=table.address, own=f"{adapter.ip}/{adapter.prefix}")
