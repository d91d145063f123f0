"""What a reader is told, and the ways in which a game's readers get it from the engine."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

from django.urls import reverse
from django.utils.translation import gettext as _

from rules.agreement import in_words
from rules.content import Basis, content
from rules.engine import NO_OPTIONS, AnyGame, Options, Ruling, Scenario
from rules.languages import colon
from rules.referee import referee_url
from rules.referee.core import PossibleTable, Verdict, judge
from rules.wording import Names, wording


class UnsureError(Exception):
    """The words may well mean something that we cannot rule on, so no other reading of them may answer either."""


@dataclass(frozen=True)
class Finding:
    """The engine's word on one table."""

    game: AnyGame
    holds: bool
    reason: str
    rule: str
    basis: Basis
    scenario: Scenario[Any] | None = None
    condition: str = ""
    """When this is the table, where the question leaves that open."""
    is_tables_rule: bool = False

    @classmethod
    def of_ruling(cls, game: AnyGame, ruling: Ruling, *, holds: bool, viewer: str, names: Names | None = None) -> Self:
        reason = wording(game).sentence(ruling, names, viewer)
        book, clause = content(game), ruling.clause
        return cls(game, holds, reason, ruling.rule, book.basis(clause), is_tables_rule=book.is_tables_rule(clause))

    @classmethod
    def of_statement(cls, game: AnyGame, citation: str, *, holds: bool, rules: Options = NO_OPTIONS) -> Self:
        """For what the engine knows without a move being made, such as which card is higher."""
        statement = content(game).statements[citation]
        finding = cls(game, holds, str(statement.text), citation.partition(".")[0], statement.basis)
        if instead := [each.text for each in in_words(game, rules) if citation in each.overrules]:
            return replace(finding, reason=" ".join(instead), basis=Basis.HOUSE, is_tables_rule=True)
        return finding

    @classmethod
    def of_move(cls, scenario: Scenario[Any], names: Names | None = None) -> Self:
        """Whether the scenario's one move is allowed."""
        (move,) = scenario.moves
        judgement = judge(scenario.game, [PossibleTable(scenario.position)], move, scenario.rules)
        if judgement.verdict is Verdict.DEPENDS or not judgement.rulings:
            raise UnsureError
        holds = judgement.verdict is Verdict.ALLOWED
        return cls.of_ruling(scenario.game, judgement.rulings[0], holds=holds, viewer=move.seat, names=names).at(
            scenario
        )

    def at(self, scenario: Scenario[Any]) -> Self:
        return replace(self, scenario=scenario)

    def when(self, condition: str) -> Self:
        return replace(self, condition=condition)

    def reversed(self) -> Self:
        return replace(self, holds=not self.holds)

    @property
    def word(self) -> str:
        return _("Yes") if self.holds else _("No")

    @property
    def url(self) -> str:
        """Its table in the referee or, if it has none, its rule."""
        return referee_url(self.scenario) if self.scenario else reverse("reading:rule", args=[self.game, self.rule])


@dataclass(frozen=True)
class Answer:
    question: str
    """As we understood it."""
    findings: tuple[Finding, ...]
    cards: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Rows to draw, each under its label."""
    assumed: tuple[str, ...] = ()
    choice: str = ""
    """The answer to "which of the two?", which has no Yes or No."""

    @classmethod
    def on_deed(cls, deed: str, findings: Iterable[Finding], *, forbidden: bool) -> Self:
        """To "may I…?" or, the other way round, "is it forbidden…?". The findings say whether it is allowed."""
        if forbidden:
            return cls(_("Is it forbidden to %(deed)s?") % {"deed": deed}, tuple(map(Finding.reversed, findings)))
        return cls(_("May you %(deed)s?") % {"deed": deed}, tuple(findings))

    def showing(self, *rows: tuple[str, tuple[str, ...]]) -> Self:
        return replace(self, cards=tuple(row for row in rows if row[1]))

    def assuming(self, *assumed: str) -> Self:
        return replace(self, assumed=(*self.assumed, *filter(None, assumed)))

    @property
    def game(self) -> AnyGame:
        return self.findings[0].game

    @property
    def verdict(self) -> Literal["yes", "no", "depends"]:
        if len({finding.holds for finding in self.findings}) > 1:
            return "depends"
        return "yes" if self.findings[0].holds else "no"

    @property
    def headline(self) -> str:
        return self.choice or (_("It depends") if self.verdict == "depends" else self.findings[0].word)

    @property
    def told(self) -> tuple[Finding, ...]:
        """Where every table gives one verdict, the first speaks for them all."""
        if self.verdict == "depends":
            return self.findings
        return (self.findings[0].when(""),)

    @property
    def text(self) -> str:
        """All of it, as plain text."""
        reasons = (
            f"{each.condition}{colon()} {each.word}. {each.reason}" if each.condition else each.reason
            for each in self.told
        )
        assumed = (_("We assumed:"), *self.assumed) if self.assumed else ()
        return " ".join((self.question, f"{self.headline}.", *reasons, *assumed))
