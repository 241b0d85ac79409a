"""Which members vote. There are 1, 3 or 5, and the set changes by one member at a time."""

from collections.abc import Sequence

SIZES = (5, 3, 1)


def next_voters(
    voters: tuple[str, ...], host: str, eligible: Sequence[str], transferee: str | None
) -> tuple[str, ...]:
    """The voters after one change towards the best set.

    `eligible` holds the other members that could vote, the best first. A `transferee` must vote whatever the size,
    since only a voter can become host.
    """
    size = next(size for size in SIZES if size <= 1 + len(eligible))
    wanted = [host, *([transferee] if transferee else []), *eligible[: size - 1]]
    ineligible = [voter for voter in voters if voter != host and voter not in eligible]
    lacking = [member for member in wanted if member not in voters]
    surplus = ineligible or ([] if lacking else [voter for voter in voters if voter not in wanted])
    if surplus:
        return tuple(voter for voter in voters if voter != surplus[0])
    return (*voters, *lacking[:1])
