"""The results of steps, kept for as long as the steps stay the same, wherever they move.

A result depends on its step alone, and a step holds all that it may rest on. So an edit affects exactly the steps that
come out different, once their positions are left aside.
"""

from dataclasses import fields, is_dataclass, replace
from typing import Any, NamedTuple

from symbolic_logit.document import Position, Result, Step

MOST_PARTS = 400_000
"""Beyond so many parts of steps, old and current, the cache starts afresh."""

_FIELDS: dict[type, tuple[str, ...] | None] = {}


class Key(NamedTuple):
    content: object
    """The same object for any two values that differ in their positions alone."""
    positions: tuple[Position, ...]


class ResultCache:
    def __init__(self) -> None:
        self._results: dict[object, tuple[Result, tuple[Position, ...]]] = {}
        self._contents: dict[tuple[object, ...], object] = {}
        self._seen: dict[int, tuple[object, Key]] = {}
        """By identity, so that a shared definition is visited once. The value is held, or its `id` could be reused."""

    def key(self, step: Step) -> Key:
        return self._key(step)

    def __contains__(self, key: Key) -> bool:
        return key.content in self._results

    def get(self, key: Key) -> Result | None:
        """With the places that it rests on moved to where they now stand."""
        result, before = self._results.get(key.content, (None, ()))
        if result is None or not (result.rests_on or result.later_formulas or result.bridge or result.if_bridged):
            return result
        return _moved(result, {(old, old.column): new for old, new in zip(before, key.positions, strict=True)})

    def put(self, key: Key, result: Result) -> None:
        self._results[key.content] = result, key.positions

    def trim(self) -> None:
        """Keys that were made before may no longer be found."""
        if len(self._seen) > MOST_PARTS:
            self._seen.clear()
            if len(self._contents) > MOST_PARTS:
                self._contents.clear()
                self._results.clear()

    def _key(self, value: Any) -> Key:
        if known := self._seen.get(id(value)):
            return known[1]
        names = _compared_fields(type(value))
        content: list[object] = [type(value)]
        positions: list[Position] = []
        for part in value if names is None else [getattr(value, name) for name in names]:
            if isinstance(part, Position):
                content.append(Position)
                positions.append(part)
            elif isinstance(part, tuple) or _compared_fields(type(part)) is not None:
                inner = self._key(part)
                content.append(inner.content)
                positions += inner.positions
            else:
                content.append(part)
        key = Key(self._contents.setdefault(tuple(content), object()), tuple(positions))
        self._seen[id(value)] = value, key
        return key


def _moved(result: Result, places: dict[tuple[Position, int], Position]) -> Result:
    rests_on, later, *runs = (
        tuple(places.get((old, old.column), old) for old in olds)
        for olds in (result.rests_on, result.later_formulas, *result.runs)
    )
    bridge, if_bridged = (inner and _moved(inner, places) for inner in (result.bridge, result.if_bridged))
    return replace(result, rests_on=rests_on, runs=(*runs,), later_formulas=later, bridge=bridge, if_bridged=if_bridged)


def _compared_fields(kind: type) -> tuple[str, ...] | None:
    """None for what is no dataclass."""
    if kind not in _FIELDS:
        _FIELDS[kind] = tuple(field.name for field in fields(kind) if field.compare) if is_dataclass(kind) else None
    return _FIELDS[kind]
