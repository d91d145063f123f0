"""What a question leads to, and how an editor decides it without undoing another's decision."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.db import transaction
from django.db.models import F
from django.urls import reverse
from django.utils import timezone

from rules.content import FaqEntry, Rule, Text, content
from rules.desk.models import Question, State
from rules.desk.publishing import Target
from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.referee.addresses import case_url, is_table, read_token
from rules.referee.page import RulingPage
from rules.search.sources import FAQ, RULE

Seen = Mapping[int, int]
"""The version of each question that was on the editor's screen."""


class DecidedMeanwhileError(Exception):
    """Another editor has decided one of the questions, or its asker has withdrawn it."""


@dataclass(frozen=True)
class Answer:
    """A target that the site is showing now."""

    game: AnyGame
    entry: Rule | FaqEntry

    @property
    def is_rule(self) -> bool:
        return isinstance(self.entry, Rule)

    @property
    def title(self) -> Text:
        return self.entry.title if isinstance(self.entry, Rule) else self.entry.question

    @property
    def text(self) -> Text | None:
        return self.entry.summary if isinstance(self.entry, Rule) else self.entry.answer

    @property
    def rules(self) -> tuple[str, ...]:
        return (self.entry.id,) if isinstance(self.entry, Rule) else self.entry.rules

    @property
    def target(self) -> Target:
        return Target(self.game.id, RULE.id if self.is_rule else FAQ.id, self.entry.id)

    @property
    def url(self) -> str:
        return reverse("reading:rule" if self.is_rule else "reading:question", args=[self.game, self.entry.id])


@dataclass(frozen=True)
class Table:
    url: str
    description: str


def answer_at(target: Target) -> Answer | None:
    """None while its entry is a draft, and once it has been withdrawn."""
    if (game := INSTALLED_GAMES.get(target.game)) is None:
        return None
    book = content(game)
    if target.kind == RULE.id and target.id in book.rules:
        return Answer(game, book.rules[target.id])
    if target.kind == FAQ.id and target.id in book.faq:
        return Answer(game, book.answering(book.faq[target.id]))
    return None


def answer_of(question: Question) -> Answer | None:
    return answer_at(Target(question.answer_game, question.answer_kind, question.answer_id))


def table_at(game_id: str, token: str) -> Table | None:
    game = INSTALLED_GAMES.get(game_id)
    if game is None or not is_table(game, token):
        return None
    case = read_token(game, token)
    return Table(case_url(case), RulingPage(case).description)


def write_seen(questions: Iterable[Question]) -> str:
    return ",".join(f"{each.pk}.{each.version}" for each in questions)


def read_seen(text: str) -> dict[int, int]:
    parts = (re.fullmatch(r"([0-9]{1,18})(?:\.([0-9]{1,9}))?", each) for each in text.split(","))
    return {int(found[1]): int(found[2] or 0) for found in parts if found}


def check_seen(seen: Seen) -> None:
    """Lock the questions until the transaction ends, and raise unless they are as they were seen."""
    rows = Question.objects.filter(pk__in=seen).select_for_update().order_by("pk")
    if dict(rows.values_list("pk", "version")) != seen:
        raise DecidedMeanwhileError


def decide(seen: Seen, state: State, editor: str, target: Target | None = None, wording: str = "") -> None:
    """All of the questions or, with `DecidedMeanwhileError`, none."""
    target = target or Target("", "", "")
    with transaction.atomic():
        check_seen(seen)
        Question.objects.filter(pk__in=seen).update(
            state=state,
            version=F("version") + 1,
            editor=editor,
            decided=None if state is State.OPEN else timezone.now(),
            answer_game=target.game,
            answer_kind=target.kind,
            answer_id=target.id,
            wording=wording,
        )


def answer_with(asked: str, game: str, entry_id: str, editor: str = "") -> int:
    """Have a new entry answer the questions that its form was opened for, from the moment that it is published.

    Returns how many were passed over, because they were decided or withdrawn while the entry was being written.
    """
    passed_over = 0
    for number, version in read_seen(asked).items():
        try:
            decide({number: version}, State.WRITTEN, editor, Target(game, FAQ.id, entry_id))
        except DecidedMeanwhileError:
            passed_over += 1
    return passed_over
