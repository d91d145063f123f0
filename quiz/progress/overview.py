"""Where a learner stands in each game, and what to do next. It reads one row a rule, however many answers there are."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum, auto
from functools import cache, cached_property

from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from quiz.models import Memory, Streak
from quiz.progress.learners import own
from quiz.progress.memory import Mastery, by_urgency, standing
from quiz.progress.rounds import Rounds, rounds_played
from quiz.puzzles.generator import askable_rules
from quiz.puzzles.recipes import puzzle_part
from rules.content import Rule, content
from rules.engine import AnyGame


class Urgency(IntEnum):
    UNFINISHED = auto()
    DUE = auto()
    NEXT_IN_LINE = auto()
    WEAK = auto()
    UNTRIED = auto()
    ANY_TIME = auto()


@dataclass(frozen=True, slots=True)
class Suggestion:
    urgency: Urgency
    icon: str
    title: str
    detail: str
    url: str
    touched: datetime | None = None
    """When the learner last worked on it."""


@dataclass(frozen=True, slots=True)
class Tally:
    """How much of something has been done."""

    name: str
    icon: str
    words: str
    url: str
    touched: datetime | None


progress_sources: list[Callable[[HttpRequest, AnyGame], Iterable[Suggestion | Tally]]] = []
"""Other features add theirs at start-up. Each is asked once for each game, and must make a fixed number of queries."""


@dataclass(frozen=True, slots=True)
class RuleRow:
    game: AnyGame
    rule: Rule
    memory: Memory | None

    @property
    def is_due(self) -> bool:
        return self.memory is not None and self.memory.due <= timezone.now()

    @property
    def puzzle_url(self) -> str:
        return reverse("puzzles:rule", args=[self.game, self.rule.id]) + ("?review=1" if self.is_due else "")


@dataclass(frozen=True)
class Overview:
    game: AnyGame
    rows: Sequence[RuleRow]
    """The most urgent first, and those not yet met last."""
    streak: Streak
    rounds: Rounds | None
    offered: Sequence[Suggestion | Tally]
    """By other features."""

    @property
    def tallies(self) -> list[Tally]:
        return [each for each in self.offered if isinstance(each, Tally)]

    @cached_property
    def by_standing(self) -> Mapping[Mastery, list[RuleRow]]:
        return {each: [row for row in self.rows if standing(row.memory) is each] for each in Mastery}

    @cached_property
    def touched(self) -> datetime | None:
        """When the learner last did anything in this game."""
        times = [*(row.memory.reviewed for row in self.rows if row.memory), *(each.touched for each in self.offered)]
        return max(filter(None, [*times, self.rounds.latest if self.rounds else None]), default=None)

    @property
    def next_steps(self) -> list[Suggestion]:
        suggestions = [each for each in self.offered if isinstance(each, Suggestion)]
        return sorted([*suggestions, *self._puzzles()], key=lambda suggestion: suggestion.urgency)

    def _puzzles(self) -> Iterator[Suggestion]:
        if due := [row for row in self.rows if row.is_due]:
            count = ngettext("%(count)d rule is due for review", "%(count)d rules are due for review", len(due))
            title = _("Review: %(rule)s") % {"rule": due[0].rule.title}
            yield Suggestion(Urgency.DUE, "undo", title, count % {"count": len(due)}, due[0].puzzle_url)
        elif weak := self.by_standing[Mastery.WEAK]:
            title = _("Practise: %(rule)s") % {"rule": weak[0].rule.title}
            yield Suggestion(Urgency.WEAK, "cards", title, _("You missed this rule lately"), weak[0].puzzle_url)
        else:
            url = reverse("puzzles:index", args=[self.game])
            yield Suggestion(Urgency.ANY_TIME, "cards", _("Solve some puzzles"), _("No rule is due for review"), url)


@cache
def tracked_rules(game: AnyGame) -> Mapping[str, Rule]:
    """Those that a fair puzzle can be made for. Any other could never be reviewed or mastered."""
    return {rule.id: rule for rule in content(game).rules.values() if rule.id in askable_rules(game)}


def overviews(request: HttpRequest) -> list[Overview]:
    """One for each game, the most recently practised first."""
    memories = by_urgency(own(request, Memory.objects.all()))
    streaks = {streak.game: streak for streak in own(request, Streak.objects.all())}
    rounds, found = rounds_played(request), []
    for game in puzzle_part:
        offered = [each for source in progress_sources for each in source(request, game)]
        streak = streaks.get(game.id, Streak(game=game.id))
        found.append(Overview(game, _rows(game, memories), streak, rounds.get(game.id), offered))
    return sorted(found, key=lambda each: -each.touched.timestamp() if each.touched else 0)


def _rows(game: AnyGame, memories: Sequence[Memory]) -> list[RuleRow]:
    rules = tracked_rules(game)
    met = {memory.rule: memory for memory in memories if memory.game == game.id and memory.rule in rules}
    return [RuleRow(game, rules[rule], met.get(rule)) for rule in dict.fromkeys([*met, *rules])]
