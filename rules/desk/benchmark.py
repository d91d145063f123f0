"""The questions that editors have pointed at answers, as a benchmark for search."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pydantic import BaseModel

from rules.desk.models import Question, State
from rules.desk.questions import answer_of
from rules.search.documents import registered
from rules.search.finder import Finder
from rules.search.text import words_of


class Case(BaseModel):
    """A line of a benchmark. A result is right if it rests on one of the rules; with no rules, only silence is."""

    q: str
    game: str | None
    kind: str = "asked"
    rules: list[str]


@dataclass(frozen=True)
class Score:
    first: int
    first_three: int
    missed: list[Case]
    """Those with no right result in the first three."""


def matched_cases(*, as_typed: bool) -> Iterator[Case]:
    """Each wording once. A question that got a new entry is left out: that entry's title is its own words."""
    done = set()
    for question in Question.objects.filter(state=State.MATCHED).order_by("pk"):
        text, answer = question.text if as_typed else question.wording, answer_of(question)
        if answer and (words := tuple(words_of(text))) and words not in done:
            done.add(words)
            yield Case(q=text, game=answer.game.id, rules=list(answer.rules))


def measure(cases: Iterable[Case]) -> Score:
    """On an index without any approved wording, whether it is in the database or has been written to the files."""
    unaided = Finder(replace(each, approved=()) for each in registered())
    first, first_three, missed = 0, 0, []
    for case in cases:
        found = unaided.find(case.q).documents
        right = [each.game.id == case.game and each.rule in case.rules for each in found] if case.rules else [not found]
        first += any(right[:1])
        first_three += any(right[:3])
        if not any(right[:3]):
            missed.append(case)
    return Score(first, first_three, missed)
