"""Says what this machine sees of the network, and what to try."""

from collections.abc import Callable

from lanwords.core.records import Record
from lanwords.net.discovery.monitor import Nearby
from lanwords.net.discovery.table_prober import Unreachable
from lanwords.net.transport.adapters import Adapter
from lanwords.net.transport.address import USUAL_PORTS
from lanwords.system import this_system

PORTS = f"{USUAL_PORTS[0]}:{USUAL_PORTS[-1]}"
FIREWALLS = {
    "windows": (
        "Windows: set this network to Private (Settings > Network & internet), and tick LAN Words under "
        "Windows Security > Firewall & network protection > Allow an app through firewall."
    ),
    "macos": (
        "macOS: turn LAN Words on under System Settings > Privacy & Security > Local Network, and allow its "
        "incoming connections under Network > Firewall > Options."
    ),
    "linux": (
        f"Linux: with ufw, run 'sudo ufw allow {PORTS}/tcp' and 'sudo ufw allow 5353/udp'; with firewalld, "
        f"'sudo firewall-cmd --add-port={PORTS.replace(':', '-')}/tcp --add-service=mdns'."
    ),
}


class Diagnosis(Record, frozen=True):
    findings: tuple[str, ...]
    advice: tuple[str, ...]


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
    findings = [f"{count or 'No'} table{'s answer' if count > 1 else ' answers'} on this network."]
    findings += [listing.trouble for listing in nearby.listings if listing.trouble][:1]
    findings += [_why_not(table, in_use[0]) for table in nearby.unreachable[:4] if in_use]
    findings += [nearby.trouble] if nearby.trouble else []
    advice = []
    if adapters.loopback_only:
        findings.append("This app was told to stay on this machine.")
        advice.append("Start it without --loopback to see other machines.")
    elif not in_use:
        findings.append("Every adapter is switched off." if adapters.found else "This machine is on no network.")
        advice.append("Switch an adapter on." if adapters.found else "Plug in a cable or join the Wi-Fi.")
        advice.append("Tables then appear by themselves. Practice with bots needs no network.")
    else:
        if not all(table.is_local for table in nearby.unreachable):
            advice.append("Set the address of both machines to automatic, or give both one of the same range.")
        if any(table.is_local for table in nearby.unreachable):
            advice.append("That machine's firewall keeps you out. Open a table here, and let it join you.")
        advice.append(f"Check that all are on one network: their addresses should begin like {in_use[0].ip}.")
        advice.append("Some networks hide tables. Join by address: the lobby of each table shows its own.")
        if any(adapter.virtual for adapter in in_use):
            advice.append("A VPN can swallow local traffic. Disconnect it while you play.")
        advice.append(FIREWALLS[this_system()])
        advice.append(
            "Guest Wi-Fi often keeps machines apart. A phone's hotspot or a plain switch will do instead."
        )
    return Diagnosis(tuple(findings), tuple(advice))


def _why_not(table: Unreachable, adapter: Adapter) -> str:
    name, address, own = table.name, table.address, f"{adapter.ip}/{adapter.prefix}"
    if table.is_local:
        return f'The table "{name}" is announced at {address}, but does not answer.'
    return f'The table "{name}" is at {address}, outside the range of this machine\'s address {own}.'
