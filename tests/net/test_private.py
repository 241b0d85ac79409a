"""Private tables, with real TLS on loopback."""

import socket
import socketserver
import threading
from contextlib import suppress

import pytest

from lanwords.net.reasons import NetworkReason
from lanwords.protocol.reasons import SessionReason
from tests.apps import Seat, finish_round

pytestmark = pytest.mark.xdist_group("loopback")  # these apps would find each other's tables


@pytest.fixture
def sit(children, tmp_path, board_file):
    def sit(name, *options):
        children.append(Seat(name, tmp_path / name, "--board", board_file, "--own-pace", *options))
        return children[-1]

    return sit


class Wiretap(socketserver.ThreadingTCPServer):
    """Passes connections on, and keeps all that goes through."""

    daemon_threads = True

    def __init__(self, address):
        super().__init__(("127.0.0.1", 0), None)
        self.heard, self.address = bytearray(), f"127.0.0.1:{self.server_address[1]}"
        self._target = ("127.0.0.1", int(address.partition(":")[2]))
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, near, _address):
        with socket.create_connection(self._target) as far:
            threading.Thread(target=self._copy, args=(far, near), daemon=True).start()
            self._copy(near, far)

    def _copy(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self.heard += data
                sink.sendall(data)


@pytest.mark.parametrize("private", [True, False])
def test_a_wiretap_reads_an_open_table_but_not_a_private_one(sit, tmp_path, private):
    host = sit("North", "--private" if private else "--new")
    code = host.until()["code"]
    with Wiretap(host.view["address"]) as tap:
        guest = sit("Eavesdropped", "--join", tap.address, *(("--code", code) if private else ()))
        guest.until_online(2)
        for seat in (host, guest):
            seat.do("ready")
        guest.enter("BRIEF")
        assert finish_round([host, guest])[0] == ["BRIEF"]
        tap.shutdown()
    assert tap.heard
    assert (b"lanwords" in tap.heard) != private
    if private:
        logs = b"".join(log.read_bytes() for log in tmp_path.glob("*/lanwords.log"))
        assert not any(secret in logs + tap.heard for secret in (code.encode(), b"BRIEF", b"Eavesdropped"))


def test_without_the_code_nobody_joins_or_watches_and_guesses_run_out(sit, tmp_path):
    host = sit("North", "--private")
    address, code = host.until()["address"], host.view["code"]
    uninvited = [sit("East", "--join", address), sit("West", "--join", address, "--watch")]
    assert [seat.end() for seat in uninvited] == [(1, f"{SessionReason.NEEDS_CODE()}\n")] * 2
    guessers = [sit(f"Guess{number}", "--join", address, "--code", f"00000{number}") for number in range(7)]
    assert {seat.end()[1].strip() for seat in guessers} == {
        str(NetworkReason.WRONG_CODE()),
        str(NetworkReason.TOO_MANY_TRIES()),
    }
    assert (len(host.view["players"]), len(code)) == (1, 6)
    assert not any("Traceback" in log.read_text() for log in tmp_path.glob("*/lanwords.log"))


def test_a_code_at_an_open_table_is_explained(sit):
    address = sit("North", "--new").until()["address"]
    assert sit("East", "--join", address, "--code", "abc-234").end() == (1, f"{NetworkReason.NOT_PRIVATE()}\n")
