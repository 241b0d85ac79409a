"""The difference between two states, as plain data. No game has code of its own for this.

| delta | means |
|---|---|
| `{key: delta, ...}` | changes inside a record or a dict |
| `[value]` | a new value |
| `[]` | the key is gone from its dict |
| `[length, items]` | items added to a tuple of that length |

Records are frozen and share whatever did not change, so most of a state is passed over by identity.
"""

from functools import cache
from itertools import compress
from operator import is_not
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from msgspec.structs import astuple

from lanwords.core.errors import BadData
from lanwords.core.records import Codec, Record, to_builtins

T = TypeVar("T", bound=Record)


def diff(old: object, new: object) -> Any:
    """The delta from `old` to `new`, or None if they are equal."""
    if old is new:
        return None
    if isinstance(old, Record) and isinstance(new, type(old)):
        return _changes(new.__struct_fields__, astuple(old), astuple(new))
    if isinstance(new, dict) and isinstance(old, dict):
        return _dict_changes(old, new)
    if old == new:
        return None
    if isinstance(new, tuple) and isinstance(old, tuple) and old and new[: len(old)] == old:
        return [len(old), to_builtins(new[len(old) :])]
    return [to_builtins(new)]


def _dict_changes(old: dict[str, object], new: dict[str, object]) -> Any:
    keys = list(new)
    if keys[: len(old)] == list(old):  # as nearly always; then no line of Python runs for what is unchanged
        changes: dict[str, Any] = {}
        touched = [*compress(keys, map(is_not, old.values(), new.values())), *keys[len(old) :]]
    else:
        changes, touched = {key: [] for key in old.keys() - new.keys()}, keys
    for key in touched:
        if (change := diff(old[key], new[key]) if key in old else [to_builtins(new[key])]) is not None:
            changes[key] = change
    return changes or None


def _changes(names: tuple[str, ...], old: tuple[object, ...], new: tuple[object, ...]) -> Any:
    changes = {}
    for name, was, value in zip(names, old, new, strict=True):
        if was is not value and (change := diff(was, value)) is not None:
            changes[name] = change
    return changes or None


def patch(old: T, delta: object, codec: Codec) -> T:
    """`old` with a delta applied, every new value checked against its field's type. Raises `BadData`."""
    return cast(T, _patch(old, delta, type(old), codec))


def _patch(old: object, delta: object, kind: Any, codec: Codec) -> object:
    match delta:
        case dict() if isinstance(old, Record) and delta.keys() <= (kinds := _kinds(type(old))).keys():
            return old.but(**{key: _patch(getattr(old, key), delta[key], kinds[key], codec) for key in delta})
        case dict() if isinstance(old, dict):
            return _patch_dict(old, delta, kind, codec)
        case [value]:
            return codec.check(value, kind)
        case [int(length), items] if isinstance(old, tuple) and length == len(old):
            return old + (codec.check(items, kind) or ())
    raise BadData("a delta that does not fit the state")


def _patch_dict(old: dict[str, object], delta: dict[str, object], kind: Any, codec: Codec) -> object:
    key_kind, value_kind = _dict_kinds(kind)
    new = dict(old)
    for key, change in delta.items():
        if key in old and change == []:
            del new[key]
        else:
            new[key if key in old else codec.check(key, key_kind)] = _patch(old.get(key), change, value_kind, codec)
    return new


@cache
def _dict_kinds(kind: Any) -> tuple[Any, ...]:
    while get_origin(kind) is not dict:  # through Annotated[dict, ...] and dict | None
        kind = get_args(kind)[0]
    return get_args(kind)


@cache
def _kinds(record: type[Record]) -> dict[str, Any]:
    hints = get_type_hints(record, include_extras=True)
    return {name: hints[name] for name in record.__struct_fields__}
