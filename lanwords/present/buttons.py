"""A button whose caption, look and effect depend on the table."""

from collections.abc import Iterable

from lanwords.core.records import Record
from lanwords.present.text import Text
from lanwords.table.actions import Action


class ButtonState(Record, frozen=True):
    caption: Text
    actions: tuple[Action, ...]
    shown: bool = True
    enabled: bool = True
    primary: bool = False
    blocked_by: tuple[type[Action], ...] = ()
    """While an action of such a kind is pending, a press does nothing. So a double click counts once."""

    def to_send(self, pending: Iterable[Action]) -> tuple[Action, ...]:
        return () if any(isinstance(action, self.blocked_by) for action in pending) else self.actions
