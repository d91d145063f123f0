"""Scores documents against a query's terms: first the rules that they rest on, then the likeliest rules' passages."""

import math
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

KIND_WEIGHTS = {"~": 0.25, "+": 0.4}
"""A stem beside its meaning, and a pair of neighbours, count for less than a meaning."""
SATURATION = 5
LENGTH_DISCOUNT = 0.9
DOUBT_OF_RARE_TERMS = 3


class Ranking:
    def __init__(self, passages: Sequence[tuple[int, Iterable[str]]]) -> None:
        """Each passage is its group's number and its terms. A group's passages come together, groups in order."""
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

    def group_scores(self, terms: Mapping[str, float]) -> dict[int, float]:
        """BM25 over each group's passages together, as a share of the most that it could be."""
        scores: dict[int, float] = defaultdict(float)
        most = 0.0
        for term in filter(self._postings.__contains__, terms):
            counts = Counter(map(self._group_of.__getitem__, self._postings[term]))
            telling = terms[term] * KIND_WEIGHTS.get(term[0], 1) * self._focus(counts)
            most += telling
            for group, count in counts.items():
                scores[group] += telling * count / (count + self._damping[group])
        return {group: score / most for group, score in scores.items()}

    def passage_scores(self, terms: Mapping[str, float], groups: Iterable[int]) -> dict[int, float]:
        """The cosine with the query of each passage in these groups."""
        spans = [(bisect_left(self._group_of, group), bisect_left(self._group_of, group + 1)) for group in groups]
        scores: dict[int, float] = defaultdict(float)
        square_sum = 0.0
        for term in filter(self._postings.__contains__, terms):
            numbers, gain = self._postings[term], terms[term] * self._weight(term) ** 2
            square_sum += gain
            for start, end in spans:
                for number in numbers[bisect_left(numbers, start) : bisect_left(numbers, end)]:
                    scores[number] += gain
        norm = math.sqrt(square_sum)
        return {number: score / (norm * self._norms[number]) for number, score in scores.items()}

    def exported(self, passages: Sequence[int]) -> dict[str, object]:
        """For scoring these passages elsewhere. Weights stay those of the whole index, so exports can be merged."""
        places = {number: place for place, number in enumerate(passages)}
        terms = {}
        for term, numbers in self._postings.items():
            telling = KIND_WEIGHTS.get(term[0], 1) * self._focus(Counter(map(self._group_of.__getitem__, numbers)))
            held = [places[number] for number in numbers if number in places]
            if held or term[0] != "+":  # Pairs are many, and one that only another game has says little.
                terms[term] = [round(telling, 3), round(self._weight(term) ** 2, 3), *held]
        return {
            "terms": terms,
            "groups": [self._group_of[number] for number in passages],
            "norms": [round(self._norms[number], 3) for number in passages],
            "damping": {group: round(damping, 3) for group, damping in self._damping.items()},
        }

    def _weight(self, term: str) -> float:
        return KIND_WEIGHTS.get(term[0], 1) * math.log(1 + len(self._group_of) / len(self._postings[term]))

    def _focus(self, counts: Mapping[int, int]) -> float:
        """Like IDF, but by entropy: a word that one rule uses forty times and ten others once still points to it."""
        total = sum(counts.values())
        entropy = math.log(total) - sum(count * math.log(count) for count in counts.values()) / total
        return (math.log(len(self._damping) + 1) - entropy) * total / (total + DOUBT_OF_RARE_TERMS)
