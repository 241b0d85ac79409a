"""What a table tells an app that asks about it without joining."""

from lanwords.protocol.wire.messages import TableSummary
from lanwords.table.engine import Engine
from lanwords.table.model import MAX_PLAYERS, Table
from lanwords.table.view import ends_at, takes_latecomers

YOUNG_FOR = 6.0
"""A table is `young` for this many seconds. Of two provisional tables, a young one moves to an older one."""


def summarise_table(engine: Engine, table: Table, hosted: bool, time: float) -> TableSummary:
    online = [seat for seat in table.players().values() if seat.online]
    offline = [seat for seat in table.players().values() if not seat.online]
    kept = sum(
        not seat.absent or (bool(table.running) and seat.round_id == table.current_round_id) for seat in offline
    )
    end = ends_at(engine, table, table.running)
    return TableSummary(
        table=table.id,
        name=table.name,
        game=table.game,
        language=table.options.language,
        private=table.private,
        colours=tuple(seat.colour for seat in online),
        free=MAX_PLAYERS - len(online) - kept,
        hosted=hosted,
        provisional=table.provisional,
        young=time < YOUNG_FOR,
        seconds_left=max(0.0, (end or time) - time) if table.running else None,
        own_pace=takes_latecomers(engine, table),
    )
