import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection, IncompleteRead

import pytest

from lanwords.net.transport.adapters import Adapters
from lanwords.web.server import DownloadServer

LARGE = 8 << 20
"""More than the buffers of a connection hold, so that its download stays under way."""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "secret.zip").write_text("secret")
    (tmp_path / "game.zip").write_bytes(bytes(LARGE))
    (tmp_path / "small.zip").write_text("small")
    with closing(DownloadServer(Adapters(loopback_only=True))) as server:
        server.page = "<p>Grüße"
        server.files = {"game.zip": tmp_path / "game.zip", "für #1.zip": tmp_path / "small.zip"}
        yield server


def ask(server, path, method="GET"):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request(method, path)
    return connection.getresponse()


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
    assert ask(server, "/game.zip", "PUT").status == 501


def test_a_file_that_has_gone(server, tmp_path):
    (tmp_path / "game.zip").unlink()
    assert ask(server, "/game.zip").status == 404


def test_on_loopback_it_listens_nowhere_else(server):
    assert server.socket.getsockname()[0] == "127.0.0.1"


def test_a_second_app_takes_another_port(server):
    with closing(DownloadServer(server.adapters)) as second:
        assert second.port != server.port


def test_closing_cuts_a_download_off(server):
    answer = ask(server, "/game.zip")
    answer.read(1)
    assert server.under_way == 1
    server.close()
    with pytest.raises((IncompleteRead, ConnectionError)):
        answer.read()
    assert server.socket.fileno() == -1


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_FROM_ONE_MACHINE"])
def test_connections_are_bounded(server, monkeypatch, limit):
    monkeypatch.setattr(f"lanwords.web.server.{limit}", 3)
    with ExitStack() as stack:
        *admitted, excess = (stack.enter_context(socket.create_connection(server.server_address)) for _ in range(4))
        assert excess.recv(1) == b""
        admitted[-1].sendall(b"GET / HTTP/1.0\r\n\r\n")
        assert admitted[-1].recv(12) == b"HTTP/1.0 200"
