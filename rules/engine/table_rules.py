"""The rules that a table plays by, as one value."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache, partial
from typing import Any, Self, TypeAlias

Options: TypeAlias = frozenset[str]
"""A game's `TableRules`, or just the names of the switches that are on."""

NO_OPTIONS: Options = frozenset()


@dataclass(frozen=True, kw_only=True, eq=False)
class TableRules(frozenset[str]):
    """Each game's subclass has a field for each switch, off by default, and for each number.

    The value is also the set of the switches that are on, because that is what a program written for 1.0 expects.
    """

    def __new__(cls, **chosen: object) -> Self:
        return super().__new__(cls, (name for name, value in chosen.items() if value is True))

    @classmethod
    def of(cls, options: Iterable[str]) -> Self:
        """From `Options`, or from what `stored` gave. A name that the game does not have is passed over."""
        return options if isinstance(options, cls) else cls._named(frozenset(options))

    @classmethod
    @lru_cache(maxsize=256)  # Every move of a play-out under `NO_OPTIONS` comes through here.
    def _named(cls, stored: frozenset[str]) -> Self:
        known, pairs = cls().values, (each.partition("=") for each in stored)
        return cls(**{name: int(number) if number else True for name, _, number in pairs if name in known})

    @property
    def values(self) -> dict[str, int]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def changes(self) -> dict[str, int]:
        """What differs from the published game: the `options` of a scenario."""
        usual = type(self)().values
        return {name: value for name, value in sorted(self.values.items()) if value != usual[name]}

    def stored(self) -> list[str]:
        """For a row or a cookie: `["ghna_cap", "target=500"]`."""
        return [name if value is True else f"{name}={value}" for name, value in self.changes.items()]

    def switched(self, name: str) -> Self:
        return replace(self, **{name: name not in self})

    def __bool__(self) -> bool:
        return bool(self.changes)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, TableRules):
            return self.changes == other.changes
        return self.changes.keys() == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = frozenset.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self.changes), ()
