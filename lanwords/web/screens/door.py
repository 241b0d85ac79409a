"""What a phone sees before it has a seat."""

from lanwords.core.messages import Message
from lanwords.present.naming import table_name
from lanwords.present.phones.reasons import PhoneNote
from lanwords.present.text import dotted
from lanwords.table.engine import Engine
from lanwords.table.model import HUES, MAX_NAME_LENGTH, Table
from lanwords.web.screens.parts import Parts


def door(table: Table, engine: Engine, invitation: str, has_downloads: bool) -> Parts:
    players = table.players().values()
    playing = sum(seat.online for seat in players)
    return {
        "door": {
            "invitation": invitation,
            "game": engine.games[table.game].title,
            "about": dotted(table_name(table.name), PhoneNote.SO_MANY_PLAYING(n=playing) if playing else ""),
            "colours": [colour for colour in range(HUES) if all(seat.colour != colour for seat in players)],
            "longestName": MAX_NAME_LENGTH,
            "hasDownloads": has_downloads,
        }
    }


def closed_door(why: Message, way_on: str | None) -> Parts:
    """The page can offer to `retry`, to begin anew at the `door`, or to join the `other` table that is here now."""
    return {"closed": {"why": why, "wayOn": way_on}}
