"""The shape of a game's moves, and the one reader of their notation."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from rules.engine.move import Move
from rules.engine.notation import Fault, Field

Argument = Callable[[Field], str]
INTEGER = re.compile(r"-?[0-9]{1,9}")


def integer(word: Field) -> str:
    if not INTEGER.fullmatch(word.text()):
        raise word.error(Fault.BAD_MOVE, word.value)
    return str(int(word.text()))


def one_of(choices: Collection[str], fault: Fault) -> Argument:
    return lambda word: word.one_of(choices, fault)


@dataclass(frozen=True)
class Verb:
    required: tuple[Argument, ...] = ()
    optional: tuple[Argument, ...] = ()
    repeats: bool = False
    """Whether the last argument may be given any number of times."""


@dataclass(frozen=True)
class Grammar:
    seats: tuple[str, ...]
    verbs: Mapping[str, Verb]

    def read(self, field: Field) -> Move:
        words = [Field(word, field.path) for word in field.text().split()]
        if not words[1:]:
            raise field.error(Fault.BAD_MOVE, field.value)
        seat = words[0].one_of(self.seats, Fault.UNKNOWN_SEAT)
        name = words[1].one_of(self.verbs, Fault.UNKNOWN_VERB)
        verb, given = self.verbs[name], words[2:]
        readers = verb.required + verb.optional
        if verb.repeats:
            readers += readers[-1:] * len(given)
        if not len(verb.required) <= len(given) <= len(readers):
            raise field.error(Fault.BAD_MOVE, field.value)
        return Move(seat, name, tuple(read(word) for read, word in zip(readers, given, strict=False)))
