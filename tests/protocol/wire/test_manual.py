"""docs/protocol.md is meant to be enough for another client, so it must use the names that are on the wire."""

import re
from pathlib import Path
from typing import get_args

import pytest

from lanwords.games.registry import GAMES
from lanwords.protocol.wire.guests import Order
from lanwords.protocol.wire.messages import AnyMessage
from lanwords.protocol.wire.state import Guest, Member, ReplicatedState
from lanwords.table.model import Header, Profile, Round, Seat, Standings, Table

PAGE = (Path(__file__).parents[3] / "docs" / "protocol.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| (.+?) \|(.*)\|$", PAGE, re.MULTILINE)
RECORDS = {
    "state": ReplicatedState,
    "member": Member,
    "guest": Guest,
    "table": Table,
    "seat": Seat,
    "round": Round,
    "header": Header,
    "standings": Standings,
    "profile": Profile,
    **{f"options, `{game.name}`": type(game.defaults("en")) for game in GAMES},
}


def test_every_message_and_action_has_a_row():
    listed = {tag for heading, _ in ROWS for tag in re.findall(r"`([a-z-]+)`", heading)}
    assert {kind.__struct_config__.tag for kind in (*get_args(AnyMessage), *get_args(Order))} <= listed


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_of_the_state_is_listed_with_its_fields(name):
    assert set(RECORDS[name].__struct_fields__) <= set(re.findall(r"\w+", dict(ROWS)[name]))
