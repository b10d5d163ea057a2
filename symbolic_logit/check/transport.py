"""Pickling at any depth. A long chain of definitions nests far deeper than the recursion limit."""

import pickle
from dataclasses import is_dataclass
from typing import Any, Generic, TypeVar

T = TypeVar("T")


def dumps(value: object) -> bytes:
    try:
        return pickle.dumps(((), value), pickle.HIGHEST_PROTOCOL)
    except RecursionError:
        # Pickle refers back to what it has already written, so with the parts first it never goes deep.
        return pickle.dumps((_parts_first(value), value), pickle.HIGHEST_PROTOCOL)


def loads(data: bytes) -> Any:
    return pickle.loads(data)[1]


class Parcel(Generic[T]):
    """A value for a new process. A forked one inherits it at no cost, and a spawned one gets it through `dumps`."""

    def __init__(self, value: T) -> None:
        self.value = value

    def __getstate__(self) -> bytes:
        return dumps(self.value)

    def __setstate__(self, data: bytes) -> None:
        self.value = loads(data)


def _parts_first(value: object) -> list[object]:
    order, seen, stack = [], set(), [(value, False)]
    while stack:
        part, entered = stack.pop()
        if entered:
            order.append(part)
        elif id(part) not in seen:
            seen.add(id(part))
            if is_dataclass(part):
                stack.append((part, True))
                stack += [(getattr(part, name), False) for name in part.__dataclass_fields__]
            elif isinstance(part, tuple | list):
                stack += [(member, False) for member in part]
    return order
