import socket
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection, IncompleteRead

import pytest

from lanwords.net.thread import NetworkThread
from lanwords.web import limits
from lanwords.web.site import Downloads, Site
from tests.lan.screen import until

LARGE = 8 << 20
"""More than the buffers of a connection hold, so that its download stays under way."""


@contextmanager
def serving(downloads):
    with closing(NetworkThread(True, frozenset(), lambda _nearby: None)) as network:
        (site := Site(network)).share(downloads)
        until("the server", lambda: site.addresses)
        yield site


@pytest.fixture
def server(tmp_path):
    (tmp_path / "secret.zip").write_text("secret")
    (tmp_path / "game.zip").write_bytes(bytes(LARGE))
    (tmp_path / "small.zip").write_text("small")
    files = {"game.zip": tmp_path / "game.zip", "für #1.zip": tmp_path / "small.zip"}
    with serving(Downloads("<p>Grüße", files)) as site:
        yield site


def ask(server, path, method="GET", **headers):
    connection = HTTPConnection(server.addresses[0])
    connection.request(method, path, headers=headers)
    return connection.getresponse()


def is_refused(address):
    ip, port = address.split(":")
    with socket.socket() as probe:
        return probe.connect_ex((ip, int(port))) != 0


def test_the_page_and_a_file(server):
    assert ask(server, "/").read().decode() == "<p>Grüße"
    answer = ask(server, "/f%C3%BCr%20%231.zip")
    assert answer.getheader("Content-Disposition") == "attachment; filename*=UTF-8''f%C3%BCr%20%231.zip"
    assert answer.read() == b"small"
    assert ask(server, "/game.zip", "HEAD").getheader("Content-Length") == str(LARGE)


@pytest.mark.parametrize(
    "path", ["/secret.zip", "/game.zip/../secret.zip", "/%2e%2e/secret.zip", "/game.zip%00", "/."]
)
def test_nothing_else_is_served(server, path):
    assert ask(server, path).status == 404


def test_a_path_of_this_machine_is_no_name(server, tmp_path):
    assert ask(server, f"/{(tmp_path / 'game.zip').as_posix()}").status == 404


def test_nothing_can_be_sent_to_it(server):
    assert ask(server, "/game.zip", "PUT").status == 405


def test_a_file_that_has_gone(server, tmp_path):
    (tmp_path / "game.zip").unlink()
    assert ask(server, "/game.zip").status == 404


def test_a_download_can_be_taken_up_again(server):
    assert ask(server, "/f%C3%BCr%20%231.zip", Range="bytes=2-").read() == b"all"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere 127.0.0.2 may not exist")
def test_on_loopback_it_listens_nowhere_else(server):
    assert is_refused(server.addresses[0].replace("127.0.0.1", "127.0.0.2"))


def test_a_second_app_takes_another_port(server):
    with serving(Downloads()) as second:
        assert second.addresses != server.addresses


def test_the_end_of_sharing_cuts_a_download_off(server):
    answer, downloads = ask(server, "/game.zip"), server.downloads
    answer.read(1)
    assert downloads.under_way == 1
    server.share(None)
    with pytest.raises((IncompleteRead, ConnectionError)):
        answer.read()
    until("the server to stop", lambda: not server.addresses and not downloads.under_way)
    assert downloads.finished == 0


@pytest.mark.parametrize("limit", ["MAX_DOWNLOADS", "MAX_FROM_ONE_MACHINE"])
def test_downloads_are_bounded(server, monkeypatch, limit):
    monkeypatch.setattr(f"lanwords.web.downloads.{limit}", 2)
    answers = [ask(server, "/game.zip") for _ in range(3)]
    assert [answer.status for answer in answers] == [200, 200, 503]


def test_an_idle_socket_is_closed_but_not_a_slow_download(tmp_path, monkeypatch):
    for module in ("server", "limits"):
        monkeypatch.setattr(f"lanwords.web.{module}.IDLE_AFTER", 0.3)
    (file := tmp_path / "game.zip").write_bytes(bytes(LARGE))
    with serving(Downloads("", {"game.zip": file})) as site:
        download = ask(site, "/game.zip")
        with socket.create_connection(("127.0.0.1", site.server.port)) as idle:
            assert idle.recv(1) == b""
        assert len(download.read()) == LARGE


def test_an_address_that_asks_too_much_is_cut_off(server, monkeypatch):
    monkeypatch.setattr(limits, "BYTES_A_SECOND", 0)
    monkeypatch.setattr(limits, "BYTES_AT_ONCE", 3 * (limits.CONNECTION_COST + limits.REQUEST_COST) + 500)
    assert [ask(server, "/").status for _ in range(3)] == [200] * 3
    with pytest.raises(ConnectionError):
        ask(server, "/")
