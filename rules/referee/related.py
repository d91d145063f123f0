"""The FAQ answers that bear on a ruling."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache

from rules.content import content
from rules.engine import AnyGame, Clause

MOST_ANSWERS = 3
SAME_RULING, CHIEF_RULE, CITED_RULE = 4, 2, 1


def related_answers(game: AnyGame, clauses: Iterable[Clause]) -> list[str]:
    """Their ids. The earlier a clause comes in the ruling, the more it weighs."""
    scores: dict[str, float] = {}
    for place, clause in enumerate(dict.fromkeys(clauses), start=1):
        for entry, weight in _weights(game, clause).items():
            scores[entry] = scores.get(entry, 0) + weight / place
    return sorted(scores, key=lambda entry: -scores[entry])[:MOST_ANSWERS]


@cache
def _weights(game: AnyGame, clause: Clause) -> Mapping[str, int]:
    weights: Counter[str] = Counter()
    for entry in content(game).questions_on(clause.rule):
        weights[entry.id] = CHIEF_RULE if entry.rules[0] == clause.rule else CITED_RULE
        if any(clause.name in (example.ends.refused, *example.ends.events) for example in entry.examples):
            weights[entry.id] += SAME_RULING
    return weights
