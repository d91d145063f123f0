"""Open questions, with like ones together. A group is only an offer: the editor unticks what does not belong."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain

from django.utils import translation
from rapidfuzz import fuzz

from rules.desk.models import Question, State
from rules.search import finder
from rules.search.on_topic import game_names
from rules.search.text import words_of

SHARED_MEANINGS = 0.6
"""Of all that either has."""
SAME_BUT_FOR_SLIPS = 88
"""Percent of letters."""
# A question is compared with the few groups that share most with it, among the latest that have each of its
# meanings. This keeps a full desk from taking quadratic time.
MOST_COMPARED, LATEST = 8, 40


@dataclass(frozen=True)
class Gist:
    letters: str
    numbers: frozenset[str]
    meanings: frozenset[str]
    """As search reads them: without filler, and alike for synonyms in any language."""

    @classmethod
    def of(cls, question: Question) -> "Gist":
        words = words_of(question.text)
        with translation.override(question.language):
            meanings = {token.meaning for token in finder().lexicon.tokens(words)} - set(game_names())
        letters = " ".join(words) or question.table
        return cls(letters, frozenset(filter(str.isdigit, words)), frozenset(meanings or [letters]))

    def is_like(self, other: "Gist") -> bool:
        if self.numbers != other.numbers and self.numbers and other.numbers:
            return False
        shared = len(self.meanings & other.meanings) / len(self.meanings | other.meanings)
        return shared >= SHARED_MEANINGS or fuzz.ratio(self.letters, other.letters) >= SAME_BUT_FOR_SLIPS


@dataclass
class Group:
    gist: Gist
    game: str = ""
    questions: list[Question] = field(default_factory=list)
    """The oldest first."""

    @property
    def by_wording(self) -> list[list[Question]]:
        """Those that differ in nothing that search or the referee would notice, the commonest first."""
        same = defaultdict(list)
        for each in self.questions:
            same[tuple(words_of(each.text)), each.table].append(each)
        return sorted(same.values(), key=len, reverse=True)


def open_groups() -> list[Group]:
    return grouped(Question.objects.filter(state=State.OPEN).order_by("pk"))


def grouped(questions: Iterable[Question]) -> list[Group]:
    """The largest first, and then whichever has waited longest."""
    groups: list[Group] = []
    with_meaning: dict[str, list[int]] = defaultdict(list)
    with_letters: dict[str, list[int]] = defaultdict(list)
    for question in questions:
        gist = Gist.of(question)
        sharing = Counter(chain.from_iterable(with_meaning[each][-LATEST:] for each in sorted(gist.meanings)))
        near = (place for place, _shared in sharing.most_common(MOST_COMPARED))
        alike = (
            place
            for place in (*with_letters[gist.letters], *near)
            if len({groups[place].game, question.game} - {""}) <= 1 and gist.is_like(groups[place].gist)
        )
        if (place := next(alike, len(groups))) == len(groups):
            groups.append(Group(gist))
            with_letters[gist.letters].append(place)
            for meaning in gist.meanings:
                with_meaning[meaning].append(place)
        groups[place].questions.append(question)
        groups[place].game = groups[place].game or question.game
    return sorted(groups, key=lambda group: -len(group.questions))
