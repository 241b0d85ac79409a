"""Who is who.

A *seat* is known by the hash of a public key, and only the holder of the secret can sit in it. A *member*
is one app from when it joins a table until it leaves. Its id is the seat's id followed by a random *run*.
"""

from lanwords.core.keys import SEAT_LENGTH, Signer

RUN_LENGTH = 6


class Identity(Signer):
    """The keys and ids of this app as a member."""

    def __init__(self, secret: bytes, run: str) -> None:
        super().__init__(secret)
        self.run = run
        self.member = self.seat + run


def seat_of(member: str) -> str:
    """The seat id within a member's id."""
    return member[:SEAT_LENGTH]
