"""What the games must settle between them."""

from lanwords.games.registry import GAMES
from lanwords.protocol.wire.messages import VERSION

GAMES_OF_VERSION = {2: {"wordz", "jumble"}}
"""Each protocol version that changed the games. An app cannot read a table whose game it lacks."""


def test_a_new_game_comes_with_a_new_protocol_version():
    assert {game.name for game in GAMES} == GAMES_OF_VERSION[max(n for n in GAMES_OF_VERSION if n <= VERSION)]


def test_no_two_records_share_a_tag():
    tags = [part.__struct_config__.tag for game in GAMES for part in game.record_types]
    assert None not in tags
    assert sorted(tags) == sorted(set(tags))
