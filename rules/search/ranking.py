"""Scores passages, and groups of passages, against a query's terms."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

KIND_WEIGHTS = {"~": 0.5, "+": 0.5}
"""A stem beside its meaning, and a pair of neighbours, count for less than a meaning."""
SATURATION = 2.0
LENGTH_DISCOUNT = 0.75


class Ranking:
    """Two views of a query: how like it the closest passage is, and how much of its wording a whole group uses."""

    def __init__(self, passages: Sequence[tuple[int, Iterable[str]]]) -> None:
        """Each passage is its group's number and its terms."""
        postings: dict[str, array[int]] = defaultdict(lambda: array("I"))
        for number, (_, terms) in enumerate(passages):
            for term in set(terms):
                postings[term].append(number)
        self._postings = dict(postings)
        self._group_of = [group for group, _ in passages]
        sizes = Counter(self._group_of)
        mean = len(passages) / len(sizes)
        self._damping = {
            group: SATURATION * (1 - LENGTH_DISCOUNT + LENGTH_DISCOUNT * size / mean) for group, size in sizes.items()
        }
        squares = [0.0] * len(passages)
        for term, numbers in self._postings.items():
            square = self._weight(term) ** 2
            for number in numbers:
                squares[number] += square
        self._norms = [math.sqrt(square) or 1.0 for square in squares]

    def scores(self, terms: Mapping[str, float]) -> tuple[dict[int, float], dict[int, float]]:
        """Each passage's cosine with the query, and each group's BM25 as a share of the most that it could be."""
        passages: dict[int, float] = defaultdict(float)
        groups: dict[int, float] = defaultdict(float)
        square_sum = most = 0.0
        for term, trust in terms.items():
            if numbers := self._postings.get(term):
                weight = self._weight(term)
                gain = trust * weight * weight
                square_sum += gain
                for number in numbers:
                    passages[number] += gain
                counts = Counter(map(self._group_of.__getitem__, numbers))
                telling = trust * KIND_WEIGHTS.get(term[0], 1) * self._focus(counts)
                most += telling
                for group, count in counts.items():
                    groups[group] += telling * count / (count + self._damping[group])
        norm = math.sqrt(square_sum)
        return (
            {number: score / (norm * self._norms[number]) for number, score in passages.items()},
            {group: score / most for group, score in groups.items()},
        )

    def _weight(self, term: str) -> float:
        return KIND_WEIGHTS.get(term[0], 1) * math.log(1 + len(self._group_of) / len(self._postings[term]))

    def _focus(self, counts: Mapping[int, int]) -> float:
        """Like IDF, but by entropy: a word that one rule uses forty times and ten others once still points to it."""
        total = sum(counts.values())
        entropy = math.log(total) - sum(count * math.log(count) for count in counts.values()) / total
        return (math.log(len(self._damping) + 1) - entropy) * total / (total + 1)
