"""People by questions, and the rules that they missed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from quiz.exams.setting import players
from quiz.models import Night, Paper, Reply, Response, Sitting
from quiz.night.scoring import Standing, standings
from rules import navigation
from rules.content import Rule, content
from rules.engine import AnyGame
from rules.languages import text_language
from rules.rooms.models import Member, Room

MOST_MISSED_RULES = 5


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    BLANK = "blank"
    UNASKED = "unasked"
    """Not reached yet, or asked before a latecomer came. It counts neither way."""


SIGNS = {
    Outcome.RIGHT: ("✓", gettext_lazy("right answer")),
    Outcome.WRONG: ("✗", gettext_lazy("wrong answer")),
    Outcome.BLANK: ("○", gettext_lazy("Not answered")),
    Outcome.UNASKED: ("·", gettext_lazy("does not count: not reached yet, or asked before they came")),
}


@cache
def _cell(outcome: Outcome, _language: str) -> str:
    sign, meaning = SIGNS[outcome]
    return format_html('<td class="{}"><span role="img" aria-label="{}">{}</span></td>', outcome, meaning, sign)


@dataclass(frozen=True)
class Row:
    """One person's go at the questions."""

    member: Member
    responses: Sequence[Response | None]
    attempt: int = 1
    finished: bool = True
    standing: Standing | None = None

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return [_outcome(response) for response in self.responses]

    @property
    def cells(self) -> SafeString:
        """A template would take too long over a full room's five thousand, which are redrawn as answers come."""
        language = text_language()
        return SafeString("".join(_cell(outcome, language) for outcome in self.outcomes))

    @property
    def score(self) -> int:
        return self.outcomes.count(Outcome.RIGHT)

    @property
    def asked(self) -> int:
        return len(self.outcomes) - self.outcomes.count(Outcome.UNASKED)


@dataclass(frozen=True, slots=True)
class Column:
    number: int
    right: int
    asked: int


@dataclass(frozen=True, slots=True)
class MissedRule:
    rule: Rule
    people: int
    lesson_url: str | None
    rule_url: str


@dataclass(frozen=True)
class Results:
    """The totals are of first attempts, since a later one has seen the answers."""

    game: AnyGame
    paper: Paper
    night: Night | None
    rows: Sequence[Row]
    key = tuple(SIGNS.values())

    @property
    def numbers(self) -> range:
        return numbers_told(self.paper, self.night)

    @cached_property
    def first_attempts(self) -> list[Row]:
        return [row for row in self.rows if row.attempt == 1]

    @property
    def has_later_attempts(self) -> bool:
        return len(self.first_attempts) < len(self.rows)

    @property
    def handed_in(self) -> int:
        return sum(row.finished for row in self.first_attempts)

    @cached_property
    def columns(self) -> list[Column]:
        counts = (Counter(row.outcomes[number - 1] for row in self.first_attempts) for number in self.numbers)
        return [
            Column(number, each[Outcome.RIGHT], each.total() - each[Outcome.UNASKED])
            for number, each in enumerate(counts, start=1)
        ]

    @property
    def percent_right(self) -> int | None:
        asked = sum(column.asked for column in self.columns)
        return round(100 * sum(column.right for column in self.columns) / asked) if asked else None

    @cached_property
    def most_missed(self) -> list[MissedRule]:
        rules = content(self.game).rules
        people = Counter(rule for row in self.first_attempts for rule in _rules_missed(row) if rule in rules)
        return [
            MissedRule(rules[rule], count, self._lesson_on(rule), reverse("reading:rule", args=[self.game, rule]))
            for rule, count in people.most_common(MOST_MISSED_RULES)
        ]

    def _lesson_on(self, rule: str) -> str | None:
        return next(filter(None, (find(self.game, rule) for find in navigation.lessons_on_rule)), None)


def numbers_told(paper: Paper, night: Night | None) -> range:
    """A quiz's results may be on the television, so they stop at the last answer revealed."""
    return range(1, (night.revealed if night else len(paper.questions)) + 1)


def results_of(game: AnyGame, room: Room, paper: Paper) -> Results:
    night = Night.objects.filter(room=room).first()
    numbers = numbers_told(paper, night)
    return Results(game, paper, night, list((_of_night if night else _of_class)(room, numbers)))


def _of_class(room: Room, numbers: range) -> Iterator[Row]:
    sittings = defaultdict(list)
    for sitting in Sitting.objects.filter(member__room=room).order_by("pk"):
        sittings[sitting.member_id].append(sitting)
    for member in sorted(players(room), key=lambda member: member.label.casefold()):
        if member.pk not in sittings:
            yield Row(member, [None] * len(numbers), finished=False)
        for attempt, sitting in enumerate(sittings[member.pk], start=1):
            yield Row(member, [sitting.response(number) for number in numbers], attempt, sitting.finished)


def _of_night(room: Room, numbers: range) -> Iterator[Row]:
    replies = Reply.objects.filter(member__room=room).values_list("member", "number", "response")
    given = {(member, number): response for member, number, response in replies}
    members = players(room).in_bulk()
    for standing in standings(players(room).filter(pk__in=members), len(numbers)):
        responses = [given.get((standing.member, number)) for number in numbers]
        yield Row(members[standing.member], responses, standing=standing)


def _outcome(response: Response | None) -> Outcome:
    if response is None:
        return Outcome.UNASKED
    if response.get("blank"):
        return Outcome.BLANK
    return Outcome.RIGHT if response["right"] else Outcome.WRONG


def _rules_missed(row: Row) -> list[str]:
    return list(dict.fromkeys(rule for each in row.responses if each and not each["right"] for rule in each["rules"]))
