"""A ruling with its rule and basis, and a move told by its rulings."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rules.content import Basis, Source, content
from rules.display.controls import Mark
from rules.display.model import RowView
from rules.display.painter import draw_cards
from rules.engine import AnyGame, Move, Replay, Ruling, Scenario
from rules.wording import Names, wording

BASIS_WORDS = {
    Basis.INFERRED: pgettext_lazy("basis", "Inferred"),
    Basis.HOUSE: pgettext_lazy("basis", "House ruling"),
}
BASIS_MEANINGS = {
    Basis.INFERRED: pgettext_lazy(
        "basis", "The published rules do not say it outright: we worked it out, or took it from elsewhere."
    ),
    Basis.HOUSE: pgettext_lazy("basis", "The published rules do not settle it, so this is our choice."),
}


@dataclass(frozen=True, slots=True)
class RuleLink:
    id: str
    title: str
    url: str


@dataclass(frozen=True, slots=True)
class RulingView:
    template: ClassVar = "ruling"

    sentence: str
    rule: RuleLink
    basis: Basis
    source: Source | None = None
    is_tables_rule: bool = False


@dataclass(frozen=True, slots=True)
class StepView:
    cards: RowView
    rulings: tuple[RulingView, ...]
    attempt: str = ""  # A refused move in words. An accepted one is told by its events.


def rule_link(game: AnyGame, rule: str) -> RuleLink:
    return RuleLink(rule, str(content(game).rules[rule].title), reverse("reading:rule", args=[game, rule]))


def draw_ruling(game: AnyGame, ruling: Ruling, *, names: Names | None = None, viewer: str | None = None) -> RulingView:
    words = wording(game)
    return RulingView(
        sentence=words.sentence(ruling, names, viewer),
        rule=rule_link(game, ruling.rule),
        basis=content(game).basis(ruling.clause),
        source=content(game).source(ruling.clause),
        is_tables_rule=content(game).is_tables_rule(ruling.clause),
    )


def draw_steps(scenario: Scenario[Any], replay: Replay[Any], viewer: str, names: Names | None = None) -> list[StepView]:
    """Each move with its rulings, for the partial `display/example.html#steps`."""
    steps = [_step(scenario.game, viewer, step.move, step.events, names) for step in replay.steps]
    if replay.refusal:
        steps.append(_step(scenario.game, viewer, scenario.moves[len(steps)], (replay.refusal,), names, refused=True))
    return steps


def _step(
    game: AnyGame, viewer: str, move: Move, rulings: tuple[Ruling, ...], names: Names | None, *, refused: bool = False
) -> StepView:
    return StepView(
        draw_cards(game, move.played, marks=lambda spot: Mark.BARRED if refused else None, size="fan"),
        tuple(draw_ruling(game, ruling, names=names, viewer=viewer) for ruling in rulings),
        attempt=_attempt(game, viewer, move) if refused else "",
    )


def _attempt(game: AnyGame, viewer: str, move: Move) -> str:
    """A button's label alone, "Play the 5", would read as advice."""
    words = wording(game)
    blanks = {"seat": words.seat(move.seat), "cards": words.cards(move.played), "move": words.move(move)}
    if move.played:
        return (
            _("You try to play %(cards)s") if move.seat == viewer else _("%(seat)s tries to play %(cards)s")
        ) % blanks
    return (_("You try “%(move)s”") if move.seat == viewer else _("%(seat)s tries “%(move)s”")) % blanks
