"""Frozen records, and their conversion to and from plain data."""

from collections.abc import Hashable, Iterable, Mapping
from functools import cache
from random import Random
from typing import Annotated, Any, TypeVar, cast

import msgspec
from msgspec import Meta

from lanwords.core.errors import BadData

T = TypeVar("T")
K = TypeVar("K")
R = TypeVar("R", bound="Record")

Id = Annotated[str, Meta(pattern=r"^[a-z0-9]{1,24}\Z")]
Count = Annotated[int, Meta(ge=0, le=2**48)]
Seconds = Annotated[float, Meta(ge=-1e9, le=1e9)]


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A value that never changes. Its dicts are never changed in place either."""

    def but(self: R, **changes: object) -> R:
        """A copy with these fields changed; the same object if they are what they were."""
        for name in changes:
            if getattr(self, name) is not changes[name]:
                return msgspec.structs.replace(self, **changes)
        return self


class Tagged:
    """Marks a record that is decoded by its tag, so that the table can carry it without knowing its type."""

    __slots__ = ()


def new_id(rng: Random, length: int = 8) -> str:
    return "".join(rng.choices("0123456789abcdefghjkmnpqrstvwxyz", k=length))


def put(mapping: Mapping[K, T], key: K, value: T) -> dict[K, T]:
    """A copy of the mapping with one key set."""
    return {**mapping, key: value}


def drop(mapping: Mapping[K, T], key: K) -> dict[K, T]:
    """A copy of the mapping without one key."""
    return {other: value for other, value in mapping.items() if other != key}


def to_builtins(value: object) -> Any:
    """A record as dicts, lists, numbers and text."""
    return msgspec.to_builtins(value, builtin_types=(bytes,))


@cache
def _box(kind: Any) -> Any:
    """msgspec compiles the type of a struct once, but any other type on every call."""
    return msgspec.defstruct("Box", [("value", kind)], array_like=True)


class Codec:
    """Validates plain data and turns it into records. A `Tagged` field may hold any of the given types."""

    def __init__(self, types: Iterable[type[Record]] = ()) -> None:
        self._types = {record_type.__struct_config__.tag: record_type for record_type in types}

    def check(self, data: object, kind: type[T] | Any) -> T:
        """The data as a value of this type. Raises `BadData`."""
        try:
            return cast(
                T,
                msgspec.convert(
                    [data], _box(cast(Hashable, kind)), builtin_types=(bytes,), dec_hook=self._decode_tagged
                ).value,
            )
        except msgspec.ValidationError as error:
            raise BadData(str(error).replace("$[0]", "$")) from None
        except RecursionError:
            raise BadData("nested too deeply") from None

    def _decode_tagged(self, kind: type, data: object) -> Record:
        tag = data.get("type") if isinstance(data, dict) else None
        record_type = self._types.get(tag) if isinstance(tag, str) else None
        if record_type is None or not issubclass(record_type, kind):
            raise ValueError(f"not a {kind.__name__} of any game here")
        return msgspec.convert(data, record_type, builtin_types=(bytes,), dec_hook=self._decode_tagged)
