import json
import signal
import sys

import pytest

from tests.apps import LANWORDS, Process, Seat, finish_round, lanwords

pytestmark = pytest.mark.xdist_group("loopback")  # these apps would find each other's tables


@pytest.fixture
def script(tmp_path, board_file):
    """Runs a seat at a table of its own on these lines, and returns what it printed."""

    def run(*lines):
        text = b"\n".join(line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines)
        code, out, errors = lanwords(
            "seat", "--new", "--own-pace", "--board", board_file, "--data-dir", tmp_path, stdin=text
        )
        assert (code, errors) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return run


def test_piped_lines_are_applied_in_order(script):
    words = [{"do": "word", "path": [18, 17, 13, 17]}, {"do": "word", "text": "alos"}]
    views = script({"do": "ready"}, *words, {"do": "finish"}, {"do": "revenge"})
    assert not any("error" in view for view in views)
    assert (views[0]["phase"], views[0]["wordz"]["board"], views[0]["wordz"]["seconds_left"]) == (
        "lobby",
        None,
        None,
    )
    playing = next(view for view in views if view["phase"] == "playing")
    assert (playing["link"], playing["host"], playing["code"], playing["game"]) == (
        "ok",
        playing["me"],
        None,
        "wordz",
    )
    assert set(playing["players"][0]) >= {"id", "name", "online", "ready", "finished", "score"}
    results = next(view for view in views if view["phase"] == "results")
    assert [(w["word"], w["points"], w["status"]) for w in results["wordz"]["words"]] == [
        ("POLO", 3, "counts"),
        ("ALOS", 3, "unknown"),
    ]
    assert (results["winners"], results["players"][0]["score"]) == ([results["me"]], 3)
    assert ("playing", 2) in [(view["phase"], view["wordz"]["round"]) for view in views]
    assert (views[-1]["phase"], views[-1]["wordz"]["round"]) == ("results", 2)  # leaving ends the turn


def test_a_line_without_effect_gets_exactly_one_error(script):
    before = [
        ({"do": "word", "text": "chef"}, "not begun"),
        ({"do": "revenge"}, "after the results"),
        ({"do": "go_on"}, "not waiting"),
    ]
    during = [
        ({"do": "word", "text": "Chef"}, "already entered"),
        ({"do": "word", "text": "he"}, "at least 3"),
        ({"do": "word", "text": "cat"}, "No walk"),
        ({"do": "word", "path": [18, 17, 17, 13]}, "same place"),
        ({"do": "word", "path": [0, 8, 1]}, "No line"),
        ({"do": "word", "path": [0, True, "x"]}, "list of places"),
        ({"do": "word"}, "list of places"),
        ({"do": "ready"}, "already begun"),
        ({"do": "decline"}, "no revenge"),
        ({"do": "stop_waiting"}, "stop waiting only"),
        ({"do": "flip"}, "not something to do"),
        ({"do": "add_bot", "skill": "godlike"}, "wrong field"),
        ([], "must be an object"),
        (b"{oops", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 60_000, "not JSON"),
        (b"x" * 300_000, "bytes long at most"),
    ]
    good = [{"do": "ready"}, {"do": "word", "text": "chef"}]
    out = script(
        *(line for line, _ in before), *good, *(line for line, _ in during), {"do": "finish"}, {"do": "finish"}
    )
    errors = [line["error"] for line in out if "error" in line]
    causes = [cause for _, cause in before + during] + ["over"]
    assert len(errors) == len(causes)
    assert [(error, cause) for error, cause in zip(errors, causes, strict=True) if cause not in error] == []
    assert [view for view in out if "me" in view][-1]["players"][0]["score"] == 3


def test_bots_take_seats_are_always_ready_and_the_table_is_listed(children, tmp_path):
    children.append(seat := Seat("North", tmp_path, "--new", "--own-pace", "--players", "3"))
    address = seat.until()["address"]
    children.append(
        Process([*LANWORDS, "bot", "--count", 2, "--skill", "sharp", "--join", address, "--data-dir", tmp_path])
    )
    seat.until(lambda view: [player["ready"] for player in view["players"]] == [False, True, True])
    if sys.platform == "linux":  # elsewhere, loopback may carry no multicast
        listed = next(
            t
            for t in json.loads(lanwords("tables", "--json", "--data-dir", tmp_path)[1])
            if t["table"] == seat.view["table"]
        )
        assert (listed["name"], listed["game"], listed["players"], listed["private"]) == (
            "North's table",
            "wordz",
            3,
            False,
        )
    for verb, number in (("ready", 1), ("revenge", 2)):
        seat.do(verb)
        seat.until(lambda view, number=number: (view["phase"], view["wordz"]["round"]) == ("playing", number))
        assert min(score for name, score in finish_round([seat])[1].items() if name != "North") > 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_the_seat_is_kept_after_a_signal_and_given_up_at_the_end_of_input(children, tmp_path):
    children.append(host := Seat("North", tmp_path / "north", "--new"))
    children.append(guest := Seat("East", tmp_path / "east", "--join", host.until()["address"]))
    guest.until_online(2)
    host.process.send_signal(signal.SIGTERM)
    assert host.end() == (128 + signal.SIGTERM, "")
    assert len(guest.until_online(1)["players"]) == 2
    children.append(again := Seat("North", tmp_path / "north", "--new"))
    assert again.until_online(2)["me"] == host.view["me"]
    again.process.stdin.close()
    assert again.end() == (0, "")
    guest.until(lambda view: len(view["players"]) == 1)


def test_a_watcher_sees_nothing_until_the_results(children, tmp_path, board_file):
    children.append(host := Seat("North", tmp_path, "--new", "--own-pace", "--board", board_file))
    children.append(watcher := Seat("Screen", tmp_path, "--watch", "--join", host.until()["address"]))
    watcher.until()
    host.do("ready")
    for word in ("CHEF", "ALOS"):
        host.enter(word)
    seen = watcher.until(lambda view: list(view["wordz"]["counts"].values()) == [2])
    assert (seen["wordz"]["board"], seen["wordz"]["words"], len(seen["players"])) == (None, [], 1)
    watcher.do("ready")
    host.do("finish")
    assert [word["word"] for word in watcher.until_phase("results")["wordz"]["words"]] == ["CHEF"]
    watcher.wait_for(lambda: watcher.errors == ["You are only watching."])
