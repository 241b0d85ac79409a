"""Whom a member believes, and whom it keeps links to."""

from lanwords.protocol.links.link import Link
from lanwords.protocol.links.mesh import Mesh
from lanwords.protocol.raft.branches import FORK_DELAY
from lanwords.protocol.raft.replica import Replica
from lanwords.protocol.wire.identity import seat_of
from lanwords.protocol.wire.state import ReplicatedState


def is_trusted(link: Link, replica: Replica | None, mesh: Mesh, now: float) -> bool:
    """Whether the other end belongs to this table. A stranger's word on hosts, terms and branches is ignored."""
    if replica is None or _is_listed(link.member, replica.log.latest) or link.member == replica.host:
        return True
    # Somebody may have sat down while we were cut off. Trust them if we have long had no host, or if a member
    # that we know names them as its host.
    if replica.host is None and now - replica.hostless_since > FORK_DELAY:
        return link.hosts or link.status.branch == replica.branch
    vouching = (peer.member for peer in mesh.peers.values() if peer.status.host == link.member)
    return link.hosts and any(_is_listed(member, replica.log.latest) for member in vouching)


def dial_members(me: str, replica: Replica | None, mesh: Mesh, address_hints: tuple[str, ...], now: float) -> None:
    """Keeps a link to each voter, so that a failover waits for no dial.

    A voter dials every member, and so does a member without a host.
    """
    for link in list(mesh.peers.values()):
        if link.status.host not in (None, link.member, me) and is_trusted(link, replica, mesh, now):
            mesh.reach(link.status.host, link.status.host_addresses, now)
    if replica is None:
        mesh.reach(None, address_hints, now)
        return
    state = replica.log.latest
    everybody = replica.host is None or me in state.voters
    unclaimed = state.table.seats.keys() - state.members.keys() - state.guests.keys()
    lacking = [state.table.seats[player] for player in unclaimed if not state.table.seats[player].skill]
    for seat, record in state.members.items():
        member = seat + record.run
        if member != me and (everybody or member in state.voters):
            mesh.reach(member, record.addresses, now, idly=state.table.seats[seat].away)
            lacking += [] if member in mesh.peers else [state.table.seats[seat]]
    if lacking and replica.host in (None, me):
        mesh.reach(None, address_hints, now, idly=all(seat.away for seat in lacking))


def _is_listed(member: str, state: ReplicatedState) -> bool:
    return seat_of(member) in state.table.seats or member in state.voters
