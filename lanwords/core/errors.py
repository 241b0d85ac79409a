"""The exceptions for expected failures. Any other exception is a bug."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from lanwords.core.messages import Message


class Problem(Exception):
    """Something that the user should be told about, and can act on. It is never a bug."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class IllegalMove(Problem):
    """The rules refuse a move. Nothing has changed, and there is no penalty."""


class PartialMove(IllegalMove):
    """Only the first part of a move could be made. That part stands, and `reached` is the state after it."""

    def __init__(self, message: Message, reached: Any) -> None:
        super().__init__(message)
        self.reached = reached


class BadData(Exception):
    """Stored or received data does not have the form that it must have. The text is for the log."""
