"""The rules that a table plays by, as one value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property, lru_cache, partial
from random import Random
from typing import Any, Self, TypeAlias

Options: TypeAlias = frozenset[str]
"""A game's `TableRules`, or just the names of the switches that are on."""

NO_OPTIONS: Options = frozenset()


@dataclass(frozen=True, slots=True)
class Choice:
    """What a table may make of one option. The API, the form, links and the cookie all read it here."""

    scale: range | None
    """The numbers that it may be; None for a switch."""
    overrules: tuple[str, ...]
    """The statements, as "rule.statement", that no longer hold as written once it is changed."""

    @property
    def values(self) -> range | tuple[bool, bool]:
        return self.scale or (False, True)


def switch(*overrules: str) -> bool:
    return field(default=False, metadata={"choice": Choice(None, overrules)})


def number(default: int, scale: range, *overrules: str) -> int:
    return field(default=default, metadata={"choice": Choice(scale, overrules)})


@dataclass(frozen=True, kw_only=True, eq=False)
class TableRules(frozenset[str]):
    """Each game's subclass declares its options with `switch` and `number`. A plain field is no table's to change.

    The value is also the set of the options that are changed, because a program written for 1.0 expects a set.
    """

    def __new__(cls, **chosen: object) -> Self:
        return super().__new__(cls, (name for name, value in chosen.items() if value != getattr(cls, name)))

    @classmethod
    @cache
    def choices(cls) -> Mapping[str, Choice]:
        return {each.name: each.metadata["choice"] for each in fields(cls) if each.metadata}

    @classmethod
    def of(cls, options: Iterable[str]) -> Self:
        """From `Options`, or from what `stored` gave. What a table could not have chosen is passed over."""
        return options if isinstance(options, cls) else cls._named(frozenset(options))

    @classmethod
    @lru_cache(maxsize=256)  # Every move of a play-out under `NO_OPTIONS` comes through here.
    def _named(cls, stored: frozenset[str]) -> Self:
        possible = ((name, value) for name, choice in cls.choices().items() for value in choice.scale or (True,))
        return cls(**{name: value for name, value in possible if _stored(name, value) in stored})

    @classmethod
    def at_random(cls, rng: Random) -> Self:
        return cls(**{name: rng.choice(choice.values) for name, choice in cls.choices().items()})

    @property
    def values(self) -> dict[str, int]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    @cached_property
    def changes(self) -> dict[str, int]:
        """What differs from the published game: the `options` of a scenario."""
        return {name: getattr(self, name) for name in sorted(self)}

    def stored(self) -> list[str]:
        """For a row, a cookie or an address: `["ghna_cap", "target=500"]`."""
        return [_stored(name, value) for name, value in self.changes.items()]

    def switched(self, name: str) -> Self:
        """With a switch flipped, or a number back at the published one."""
        usual = getattr(type(self), name)
        return replace(self, **{name: usual if name in self or self.choices()[name].scale else True})

    def variants(self, name: str) -> tuple[Self, ...]:
        """Other tables, which differ in this option alone: the published value and the two ends of its range."""
        values = self.choices()[name].values
        others = dict.fromkeys((getattr(type(self), name), values[0], values[-1]))
        return tuple(replace(self, **{name: value}) for value in others if value != getattr(self, name))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, TableRules):
            return self.changes == other.changes
        return self.changes.keys() == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = frozenset.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self.changes), ()


def _stored(name: str, value: int) -> str:
    return name if value is True else f"{name}={value}"
