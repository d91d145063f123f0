"""A ruling with its source, and an example as a table followed by rulings."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django.urls import reverse
from django.utils.translation import pgettext_lazy

from rules.content import Basis, Example, Source, content
from rules.display.controls import Mark, Spot, Zone
from rules.display.model import RowView, TableView
from rules.display.painter import draw_cards, draw_table, table_part
from rules.engine import AnyGame, Move, Replay, Ruling, Scenario
from rules.wording import Names, wording

STEPS_IN_VIEW = 8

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


@dataclass(frozen=True, slots=True)
class StepView:
    cards: RowView
    rulings: tuple[RulingView, ...]
    attempt: str = ""  # A refused move in words. An accepted one is told by its events.


@dataclass(frozen=True, slots=True)
class ExampleView:
    template: ClassVar = "example"

    caption: str
    table: TableView | None
    earlier_steps: tuple[StepView, ...]
    steps: tuple[StepView, ...]


def rule_link(game: AnyGame, rule: str) -> RuleLink:
    return RuleLink(rule, str(content(game).rules[rule].title), reverse("reading:rule", args=[game, rule]))


def draw_ruling(game: AnyGame, ruling: Ruling, *, names: Names | None = None, viewer: str | None = None) -> RulingView:
    words = wording(game)
    return RulingView(
        sentence=words.sentence(ruling, names, viewer),
        rule=rule_link(game, ruling.rule),
        basis=content(game).basis(ruling.clause),
        source=content(game).source(ruling.clause),
    )


def draw_example(example: Example, *, brief: bool = False) -> ExampleView:
    """The earlier moves of a long example are folded away; of a `brief` one, all but the last."""
    game, replay = example.scenario.game, example.replay
    viewer = example.seat or (table_part(game).default_viewer(replay.start) if game in table_part else "")
    steps = draw_steps(example.scenario, replay, viewer)
    folded = max(len(steps) - (1 if brief else STEPS_IN_VIEW), 0)
    table = _telling_table(example, viewer) if game in table_part else None
    return ExampleView(str(example.caption), table, tuple(steps[:folded]), tuple(steps[folded:]))


def _telling_table(example: Example, viewer: str) -> TableView:
    game, moves, replay = example.scenario.game, example.scenario.moves, example.replay
    moment = table_part(game).telling_moment(replay, len(moves))
    return draw_table(
        game,
        replay.positions[moment],
        viewer=viewer,
        you=True,
        open_hands=True,
        marks=lambda spot: _mark(spot, moves[moment], moment, replay) if moves else None,
        options=example.scenario.options,
    )


def draw_steps(scenario: Scenario[Any], replay: Replay[Any], viewer: str) -> list[StepView]:
    """Each move with its rulings, for the partial `display/example.html#steps`."""
    steps = [_step(scenario.game, viewer, step.move, step.events) for step in replay.steps]
    if replay.refusal:
        steps.append(_step(scenario.game, viewer, scenario.moves[len(steps)], (replay.refusal,), refused=True))
    return steps


def _step(game: AnyGame, viewer: str, move: Move, rulings: tuple[Ruling, ...], *, refused: bool = False) -> StepView:
    words = wording(game)
    return StepView(
        draw_cards(game, move.played, marks=lambda spot: Mark.BARRED if refused else None, size="fan"),
        tuple(draw_ruling(game, ruling, viewer=viewer) for ruling in rulings),
        attempt=f"{words.seat(move.seat)}: {words.move(move)}" if refused else "",
    )


def _mark(spot: Spot, move: Move, moment: int, replay: Replay[Any]) -> Mark | None:
    """Point out the cards of the move that comes next and, if it is refused, those that would do."""
    if spot.seat != move.seat or spot.zone not in (Zone.HAND, Zone.UP):
        return None
    refusal = replay.refusal if moment == len(replay.steps) else None
    if spot.card in move.played:
        return Mark.BARRED if refusal else Mark.HIGHLIGHTED
    return Mark.PLAYABLE if refusal and spot.card in refusal.instead else None
