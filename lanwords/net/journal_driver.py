"""The journal's periodic work in the network thread, at a table or not: ending rounds, and swapping records."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from lanwords.net.discovery.monitor import NetworkMonitor
from lanwords.net.record_exchange import RecordExchange
from lanwords.results.journal import Journal
from lanwords.results.unattended import finish_unattended
from lanwords.system import now

SETTLE_EVERY = 2.0
SETTLE_DELAY = 0.55
"""Seconds from a change to the next check, for work that the journal's users put off for half a second."""

log = logging.getLogger(__name__)


class JournalDriver:
    """Runs the journal's timers and, with `exchanges`, the `RecordExchange`.

    `tell` is called whenever the journal may have changed. `wake` makes the table session, if any, take a step.
    """

    def __init__(
        self,
        journal: Journal,
        monitor: NetworkMonitor,
        exchanges: bool,
        wake: Callable[[], None],
        tell: Callable[[], None],
    ) -> None:
        self.journal = journal
        self._monitor, self._wake_session, self._tell = monitor, wake, tell
        self._revision = journal.revision
        self._settle_timer: asyncio.TimerHandle | None = None
        self._has_looked = False
        self._exchange = RecordExchange(journal, monitor, self._on_change)
        self._tasks = [asyncio.create_task(self._keep_settling())]
        if exchanges:
            self._tasks.append(asyncio.create_task(self._run_exchange()))
        journal.on_change = partial(asyncio.get_running_loop().call_soon, self._on_change)  # never within a step

    def poll(self) -> None:
        """Calls `tell`, and acts on any change of the journal since the last call."""
        self._tell()
        journal = self.journal
        if journal.revision != self._revision:
            changed = [journal.summaries[round_id] for round_id in journal.since(self._revision)]
            self._revision = journal.revision
            # At a table, the members hear of it through their host.
            if any(summary.table and (summary.table != journal.table or summary.awaiting) for summary in changed):
                self._exchange.hurry()
            self._settle_timer = self._settle_timer or asyncio.get_running_loop().call_later(
                SETTLE_DELAY, self._settle
            )

    def _on_change(self) -> None:
        self._wake_session()
        self.poll()

    def _settle(self) -> None:
        self._settle_timer = None
        if self.journal.ready:
            finish_unattended(
                self.journal, lambda table: not self._has_looked or self._monitor.is_live(table), now()
            )
        self._on_change()

    async def _keep_settling(self) -> None:
        while True:
            await asyncio.sleep(SETTLE_EVERY)
            self._has_looked = True
            self._settle()
            self.journal.tidy()

    async def _run_exchange(self) -> None:
        try:
            await self._exchange.run()
        except OSError as error:
            log.warning("Records cannot be swapped away from a table: %s", error.strerror)
