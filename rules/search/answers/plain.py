"""The questions whose every answer can be worked out beforehand, for a phone with no signal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from rules.search.answers.grammar import Grammar

SHARED = " shared"


@dataclass(frozen=True)
class AnswerTable:
    question: str
    """One way to ask it, in the keys of a vocabulary: `can play {card} on {top}`. `[of {suit}]` may be left out."""
    blanks: Mapping[str, Sequence[str]]
    """The keys that may fill each blank. An empty one leaves it unsaid."""
    patterns: Sequence[str]
    """The ways to ask the same thing, as a grammar writes a clause. Each keeps its words under the blanks' names."""
    shared_patterns: Sequence[str] = ()
    """Ways that another game may read too, and that so count only where this game is preferred."""


@dataclass(frozen=True)
class PlainQuestions:
    """A script matches these patterns, so they must be stricter than the game's grammar. A test compares the two.

    In a pattern, `on-not-top` is a word that means "on" and cannot mean "top".
    """

    phrases: Mapping[str, str]
    tables: Mapping[str, AnswerTable]
    manifold: Sequence[str] = ()
    """Meanings that one word may have together, as `at+on`, in alphabetical order. No other such word is read."""
    swayed_by: Sequence[str] = ()
    """The switches of a table's rules that may change an answer."""

    @cached_property
    def grammar(self) -> Grammar:
        """A clause's kind is the name of its table, and then `SHARED` if its pattern is."""
        own = {name: table.patterns for name, table in self.tables.items()}
        shared = {name + SHARED: table.shared_patterns for name, table in self.tables.items()}
        return Grammar(self.phrases, own | shared, verbs=())
