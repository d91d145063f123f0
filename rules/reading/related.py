"""Where to go from a rule's page. The apps above this one fill it in at start-up."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rules.engine import AnyGame

RuleAddress = Callable[[AnyGame, str], str | None]
"""The path of a page about the rule with this id, if there is one."""


@dataclass
class Addresses:
    sources: list[RuleAddress] = field(default_factory=list)

    def register(self, source: RuleAddress) -> None:
        self.sources.append(source)

    def find(self, game: AnyGame, rule: str) -> str | None:
        return next(filter(None, (source(game, rule) for source in self.sources)), None)


puzzles = Addresses()
"""htmx asks for this address with `HX-Target: rule-puzzle`, and puts the answer inside the rule's page."""

lessons = Addresses()
