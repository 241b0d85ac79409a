"""All that differs between Linux, macOS and Windows, apart from the window."""

import errno
import socket
import struct
import sys
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from typing import Literal

System = Literal["linux", "macos", "windows"]

SIOCGIFFLAGS, IFF_RUNNING = 0x8913, 0x40
IFREQ_FLAGS = struct.Struct("16sH22x")
"""Linux's `struct ifreq`: an interface's name and its flags."""

SIO_TCP_INITIAL_RTO = 0x98000011
NO_SYN_RETRANSMISSIONS = struct.pack("HBx", 0xFFFF, 0xFE)
"""Windows' `TCP_INITIAL_RTO_PARAMETERS`: the round trip is left unspecified, and a SYN is sent once."""


def this_system() -> System:
    """Any other Unix counts as Linux."""
    return "windows" if sys.platform == "win32" else "macos" if sys.platform == "darwin" else "linux"


def now() -> float:
    """This app's clock, which counts the time that the machine sleeps and ignores the wall clock."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "darwin":  # noqa: RET505 (mypy reads the platform from this form)
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    else:
        return time.perf_counter()


@contextmanager
def at_full_speed() -> Iterator[None]:
    """Keeps macOS's App Nap from delaying a hidden app's timers, and so its heartbeats. The Mac may still sleep."""
    if sys.platform == "darwin":
        import appnope

        with appnope.nope_scope(reason="Seated at a table"):
            yield
    else:
        yield


def connected_interfaces(names: Collection[str]) -> set[str]:
    """The network interfaces among these that have a cable or a Wi-Fi connection.

    Windows keeps listing an unplugged adapter's address, and Linux a fixed one. macOS takes it away.
    """
    if sys.platform == "win32":
        import psutil

        return set(names) - {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    elif sys.platform == "linux":  # noqa: RET505
        import fcntl

        connected = set()
        with socket.socket(type=socket.SOCK_DGRAM) as sock:
            for name in names:
                with suppress(OSError):  # it has just been removed
                    request = IFREQ_FLAGS.pack(name.encode(), 0)
                    if IFREQ_FLAGS.unpack(fcntl.ioctl(sock, SIOCGIFFLAGS, request))[1] & IFF_RUNNING:
                        connected.add(name)
        return connected
    else:
        return set(names)


def report_refusal_at_once(sock: socket.socket) -> None:
    """Call it before connecting. Left alone, Windows answers a refusal by trying again for two seconds."""
    if sys.platform == "win32":
        import ctypes

        returned = ctypes.c_ulong()
        # The socket module's ioctl knows only three codes. If this one fails, the socket works as before.
        ctypes.windll.ws2_32.WSAIoctl(
            ctypes.c_size_t(sock.fileno()),
            ctypes.c_ulong(SIO_TCP_INITIAL_RTO),
            NO_SYN_RETRANSMISSIONS,
            len(NO_SYN_RETRANSMISSIONS),
            None,
            0,
            ctypes.byref(returned),
            None,
            None,
        )


def bind_to_loopback(sock: socket.socket) -> None:
    """On Linux, a multicast socket otherwise hears every interface on which any program has joined its group."""
    if sys.platform == "linux":
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, b"lo")


def is_port_taken(error: Exception) -> bool:
    """Windows says "access denied" if the other program has asked for the port alone."""
    return isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES)


def is_closed_pipe(error: Exception) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32" and sys.stdout is not None)
