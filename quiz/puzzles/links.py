"""A puzzle's link.

Its token holds the table as the learner sees it, so it outlives any generator. Its query holds the trail: how the
learner came to it, which gives it a heading and a next one.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from quiz.puzzles.generator import askable_rules, themes
from quiz.puzzles.question import VERSION, Question
from quiz.puzzles.recipes import EASY, HARD, LEVELS, MEDIUM
from rules.content import content
from rules.engine import AnyGame
from rules.engine.notation import Field
from rules.links import LinkError, LinkFault, pack, unpack


def token_of(question: Question) -> str:
    """Whatever cards the scenario names can be read from the token: pass a question whose hidden cards are unknown."""
    return pack([question.scenario.write(), question.ask, VERSION])


def url_of(question: Question) -> str:
    return reverse("puzzles:shared", args=[question.game, token_of(question)])


def from_token(game: AnyGame, token: str) -> Question:
    """Raises `LinkError`."""
    data = unpack(token)
    try:
        scenario, ask, version = (part.value for part in Field(data, "link"))
        question = Question.load({"version": version, "game": game.id, "scenario": scenario, "ask": ask})
    except ValueError as error:
        raise LinkError(LinkFault.DAMAGED) from error
    if question.chief_rule not in content(game).rules:
        raise LinkError(LinkFault.DAMAGED)
    return question


MIXED = "mixed"
"""The theme that draws on all the others."""
LEVEL_NAMES = {
    EASY: pgettext_lazy("level", "Easy"),
    MEDIUM: pgettext_lazy("level", "Medium"),
    HARD: pgettext_lazy("level", "Hard"),
}


@dataclass(frozen=True, slots=True)
class Trail:
    game: AnyGame
    theme: str = ""
    level: int = EASY
    rule: str = ""
    day: date | None = None
    review: bool = False

    @classmethod
    def read(cls, game: AnyGame, query: QueryDict) -> "Trail":
        """Whatever is not understood is left out: the puzzle stands without it."""
        theme, rule = query.get("theme", ""), query.get("rule", "")
        levels: Mapping[str, int] = {str(level): level for level in LEVELS}
        try:
            day = date.fromisoformat(query.get("day", ""))
        except ValueError:
            day = None
        return cls(
            game,
            theme if theme == MIXED or theme in themes(game) else "",
            levels.get(query.get("level", ""), EASY),
            rule if rule in askable_rules(game) else "",
            day,
            "review" in query,
        )

    @property
    def query(self) -> str:
        fields = {
            "theme": self.theme,
            "level": self.theme and self.level,
            "rule": self.rule,
            "day": self.day,
            "review": int(self.review),
        }
        return urlencode({name: value for name, value in fields.items() if value})

    def heading(self, question: Question) -> str:
        if self.day:
            return _("Puzzle of the day")
        if self.rule or self.review:
            return str(content(self.game).rules[question.chief_rule].title)
        if self.theme:
            return _("A bit of everything") if self.theme == MIXED else str(themes(self.game)[self.theme].title)
        return _("A puzzle")

    @property
    def eyebrow(self) -> str:
        if self.day:
            return date_format(self.day, "j F Y")
        return str(LEVEL_NAMES[self.level]) if self.theme and not self.review else ""

    @property
    def next_url(self) -> str:
        if self.rule and not self.review:
            return reverse("puzzles:rule", args=[self.game, self.rule])
        return reverse("puzzles:theme", args=[self.game, self.theme or MIXED])


def with_query(path: str, *queries: str) -> str:
    query = "&".join(filter(None, queries))
    return f"{path}?{query}" if query else path
