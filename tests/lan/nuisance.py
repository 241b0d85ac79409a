"""A bounded dose of nonsense for one app in a lab: junk, floods, idle connections, false announcements."""

import socket
import sys
from contextlib import ExitStack, suppress
from random import Random

from zeroconf import ServiceInfo, Zeroconf

from lanwords.net.discovery.mdns import SERVICE

RECORDS = [{}, {"table": b"\xff\xfe"}, {"table": "<b>" * 60}, {"table": None}, {"table": "nobodyhome"}]


def main(address, own_ip):
    host, port = address.split(":")
    junk = [b"GET / HTTP/1.1\r\n\r\n", b"\0\0\0\x10half", b"\xffTLS", b"\0\0\x0f\xa1" + b"\x91" * 4001]
    junk.append(Random(0).randbytes(2_000_000))
    with ExitStack() as stack:
        zeroconf = stack.enter_context(Zeroconf([own_ip]))
        for number, properties in enumerate(RECORDS):
            info = ServiceInfo(
                SERVICE, f"n{number}.{SERVICE}", number, properties=properties, parsed_addresses=[own_ip]
            )
            zeroconf.register_service(info, cooperating_responders=True)
        connections = []
        for data in [*junk, *[b""] * 400]:
            connections.append(stack.enter_context(socket.create_connection((host, int(port)), timeout=20)))
            with suppress(ConnectionError):
                connections[-1].sendall(data)
        for connection in connections:  # every one must be dropped
            with suppress(ConnectionError):
                while connection.recv(4096):
                    pass


if __name__ == "__main__":
    main(*sys.argv[1:])
