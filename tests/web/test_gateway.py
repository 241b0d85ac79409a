"""A real gateway on loopback, and what it makes of visitors who are not its page."""

import asyncio
import json
import socket
from contextlib import ExitStack
from functools import wraps
from http.client import HTTPConnection

import aiohttp
import pytest

from lanwords.table.model import MAX_PLAYERS
from lanwords.web.limits import MAX_CONNECTIONS
from tests.apps import Seat
from tests.example import path
from tests.phones.script import ScriptedPhone

pytestmark = pytest.mark.xdist_group("loopback")


class Table:
    def __init__(self, laptop):
        self.laptop, self.phones = laptop, []
        self.link = laptop.until(lambda view: view["phones"])["phones"]
        self.host = self.link.split("/")[2]

    def phone(self, link=None):
        self.phones.append(ScriptedPhone(link or self.link))
        return self.phones[-1]

    def get(self, name, **headers):
        connection = HTTPConnection(self.host)
        connection.request("GET", name, headers=headers)
        return connection.getresponse()

    def dial(self):
        ip, port = self.host.split(":")
        return socket.create_connection((ip, int(port)))

    async def play(self):
        """Seats a phone, and begins a round."""
        await (phone := self.phone()).sit("Fay")
        await phone.act("ready")
        await phone.until(lambda parts: "turn" in parts)
        return phone

    def assert_unharmed(self):
        self.laptop.do("ready")
        self.laptop.until_phase("playing")
        self.laptop.enter("GIFT")
        assert "ERROR" not in (self.laptop.folder / "lanwords.log").read_text()


@pytest.fixture
def open_table(children, tmp_path, board_file):
    def open_table(*options):
        options = ("--new", "--phones", "--own-pace", "--board", board_file, *options)
        children.append(laptop := Seat("Ann", tmp_path, *options))
        return Table(laptop)

    return open_table


@pytest.fixture
def table(open_table):
    return open_table()


def in_a_loop(test):
    @wraps(test)
    def run(*itself, **fixtures):
        async def closing_its_phones():
            try:
                await test(*itself, **fixtures)
            finally:
                await asyncio.gather(*(phone.close() for phone in fixtures["table"].phones))

        asyncio.run(closing_its_phones())

    return run


def test_the_page_names_nothing_on_the_internet_and_sets_no_cookie(table):
    answer = table.get("/", **{"Accept-Language": "xx, de-CH;q=0.9"})
    page = answer.read().decode()
    assert '<html lang="de">' in page
    assert "http" not in page
    assert answer.getheader("Set-Cookie") is None
    assert "script-src 'self'" in answer.getheader("Content-Security-Policy")
    assert table.get("/page/main.js").getheader("Content-Type") == "text/javascript"


@pytest.mark.parametrize("name", ["/get", "/page/parts.d.ts", "/page/../words/en.zip", "/page/%2e%2e/icon.png"])
def test_without_sharing_only_the_page_is_served(table, name):
    assert table.get(name).status == 404


def test_a_name_that_stands_for_this_machine_is_refused(table):
    port = table.host.partition(":")[2]
    assert [table.get("/", Host=host).status for host in (f"evil.example:{port}", "127.0.0.1:1")] == [421, 421]


@in_a_loop
async def test_a_foreign_page_cannot_connect(table):
    for origin in ("http://evil.example", "null", "http://127.0.0.1:1", f"https://{table.host}"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await table.phone().connect(origin)


@in_a_loop
async def test_a_stale_code_gets_a_sentence_and_the_short_address_needs_none(table):
    closed = (await table.phone(f"http://{table.host}/#abcdefghij").knock())["closed"]
    assert (closed["why"].startswith("That code is for a table that is no longer"), closed["wayOn"]) == (
        True,
        "other",
    )
    assert table.link.endswith((await table.phone(f"http://{table.host}").knock())["door"]["invitation"])


class TestAPrivateTable:
    @pytest.fixture
    def table(self, open_table):
        return open_table("--private")

    @in_a_loop
    async def test_takes_its_invitation_and_tells_no_phone_its_code(self, table):
        for link in (f"http://{table.host}", f"http://{table.host}/#{table.laptop.view['table']}"):
            stranger = table.phone(link)
            assert (await stranger.sit("Eve"))["closed"]["wayOn"] is None
            assert "Ann" not in "".join(stranger.heard)
        phone = await table.play()
        assert table.laptop.view["code"] not in "".join(phone.heard)
        assert [player["name"] for player in table.laptop.until_online(2)["players"]] == ["Ann", "Fay"]


@in_a_loop
async def test_a_phone_is_sent_nothing_of_another_s_turn_and_no_answers(table):
    fay, gus = await table.play(), await table.play()
    await gus.time_until_safe(path("BRIEF"), "BRIEF")
    await gus.report(path("ALOS"), over=True)
    await fay.until(lambda parts: [one["points"] for one in parts["racers"]][-1] == 2)
    assert not any(word in "".join(fay.heard) for word in ("BRIEF", "ALOS", "ANALOGY", gus.secret))
    await fay.report(over=True)
    await fay.until(lambda parts: parts["turn"]["stop"])
    await fay.send("act", number=99, action=fay.parts["turn"]["stop"]["actions"][0])
    await fay.until(lambda parts: "reveal" in parts)
    await fay.send("look", word="ALOS", player=fay.parts["reveal"]["players"][-1]["id"])
    await fay.send("ping")
    await fay.send("look", word="ANALOGY")
    await fay.until(lambda parts: "detail" in parts)
    assert [f'"{word}"' in "".join(fay.heard) for word in ("BRIEF", "ANALOGY", "ALOS")] == [True, True, False]


@in_a_loop
async def test_a_full_table_gets_a_sentence(table):
    for number in range(MAX_PLAYERS - 1):
        assert "frame" in await table.phone().sit(f"Guest {number}")
    assert (await table.phone().sit("Late"))["closed"]["why"] == "This table is full: it has 32 players."


@in_a_loop
async def test_of_two_pages_with_one_secret_the_later_has_the_seat(table):
    first, second, stale = table.phone(), table.phone(), table.phone()
    second.secret = stale.secret = first.secret
    await first.sit("Fay", claim=5)
    await second.sit("Other", claim=9)
    await first.until(lambda parts: "closed" in parts)
    assert (await stale.sit("Fay", claim=7))["number"] == 9
    assert [seat["name"] for seat in second.parts["lobby"]["seats"]] == ["Ann", "Fay"]


def board(links):
    return {"type": "wordz", "board": {"letters": ["A"] * 19, "links": links}}


JUNK = [
    "",
    "{",
    "[" * 100_000,
    '"\\ud800"',
    "x" * 200_000,
    {"type": "sit", "secret": "0" * 64, "name": "Again", "claim": 99},
    {"type": "act", "number": 0, "action": {"type": "ready"}},
    {"type": "act", "number": 9, "action": {"type": "serve", "pages": ["10.0.0.1:80"]}},
    {"type": "act", "number": 9, "action": {"type": "play", "round_id": "a", "at": 0, "move": {"type": "finish"}}},
    {"type": "act", "number": 9, "action": {"type": "options", "game": "wordz", "options": board([[0, 1]] * 70)}},
    {"type": "act", "number": 9, "action": {"type": "options", "game": "wordz", "options": board([[0, 2**70]])}},
    {"type": "turn", "turn": {"round": "a", "attempt": "a", "moves": [[0, {"type": "finish"}]] * 1001}},
]


@in_a_loop
async def test_junk_costs_only_its_own_socket(table):
    fay, secret = await table.play(), table.phone().secret
    for claim, junk in enumerate(JUNK, 1):
        (vandal := table.phone()).secret = secret
        await vandal.sit("Val", claim)
        await vandal.socket.send_str(junk if isinstance(junk, str) else json.dumps(junk))
        await vandal.until(lambda _, vandal=vandal: vandal.is_cut_off)
    for request in (b"\x16\x03\x01 junk\r\n\r\n", b"GET /" + b"a" * 20_000 + b" HTTP/1.1\r\n\r\n"):
        with table.dial() as raw:
            raw.sendall(request)
            assert b" 400 " in raw.recv(100)
    await fay.report([0, 0, 0], [99, 2**70, -1], [0] * 500)
    await fay.time_until_safe(path("CHEF"), "CHEF")
    assert list(fay.parts["words"]) == ["CHEF"]
    table.assert_unharmed()


@in_a_loop
async def test_a_flood_is_cut_off(table):
    fay, vandal = await table.play(), await table.phone().connect()
    for _ in range(1000):
        try:
            await vandal.send("ping")
        except aiohttp.ClientConnectionError:
            break
    await vandal.until(lambda _: vandal.is_cut_off)
    await fay.time_until_safe(path("CHEF"), "CHEF")
    table.assert_unharmed()


@in_a_loop
async def test_idle_sockets_keep_nobody_out(table):
    fay = await table.play()
    with ExitStack() as stack:
        idle = [stack.enter_context(table.dial()) for _ in range(MAX_CONNECTIONS + 20)]
        assert idle[0].recv(1) == b""
        assert "frame" in await table.phone().sit("Gus")
        await fay.time_until_safe(path("CHEF"), "CHEF")
