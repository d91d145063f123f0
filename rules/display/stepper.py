"""Stepping through a scenario: the controls and the table that examples and walkthroughs share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

from rules.content import Example
from rules.display.controls import Mark, Spot, Zone, just_played
from rules.display.model import TableView
from rules.display.painter import draw_table, table_part
from rules.display.rulings import StepView, draw_steps
from rules.engine import Replay, Scenario


@dataclass(frozen=True, slots=True)
class StepLink:
    href: str
    fetch: str = ""
    """What htmx asks for, where that is not `href`."""


@dataclass(frozen=True, slots=True)
class Stepper:
    template: ClassVar = "stepper"

    target: str
    """The id of the element that a step replaces."""
    number: int
    total: int
    link: Callable[[int], StepLink]
    waiting: bool = False
    """Whether a question stands open, which going on would skip."""
    loops: bool = False
    """Whether the last step leads back to the first."""

    @property
    def previous(self) -> StepLink | None:
        return self.link(self.number - 1) if self.number > 1 else None

    @property
    def next(self) -> StepLink | None:
        return self.link(self.number + 1) if self.number < self.total else None

    @property
    def again(self) -> StepLink | None:
        return self.link(1) if self.loops else None


@dataclass(frozen=True, slots=True)
class ExampleView:
    template: ClassVar = "example"

    caption: str
    table: TableView | None
    earlier_steps: tuple[StepView, ...]
    steps: tuple[StepView, ...]
    """The move that led to this table, if one has been made."""
    stepper: Stepper | None = None
    brief: bool = False


def step_count(example: Example) -> int:
    """The table as it is set, and then one step a move. A game that has no table to draw tells them all at once."""
    return len(example.moves) + 1 if example.scenario.game in table_part else 1


def draw_example(
    example: Example, *, brief: bool = False, stepper: Stepper | None = None, open_hands: bool = True
) -> ExampleView:
    """The example at its stepper's step. A `brief` one leaves out the links to its rules."""
    scenario, replay = example.scenario, example.replay
    if scenario.game not in table_part:
        told = tuple(draw_steps(scenario, replay, example.seat or ""))
        return ExampleView(str(example.caption), None, told[:-1], told[-1:])
    viewer = example.seat or table_part(scenario.game).default_viewer(replay.start)
    made = stepper.number - 1 if stepper else 0
    before = max(made - 1, 0)
    move = Scenario(scenario.game, replay.positions[before], scenario.moves[before:made], scenario.options)
    outcome = Replay(move.position, replay.steps[before:made], replay.stop if made > len(replay.steps) else None)
    told = tuple(draw_steps(move, outcome, viewer))
    table = table_after(move, outcome, viewer, open_hands=open_hands)
    return ExampleView(str(example.caption), table, (), told, stepper, brief)


def table_after(scenario: Scenario[Any], replay: Replay[Any], viewer: str, *, open_hands: bool = True) -> TableView:
    """Marks what was just played or, after a refusal, the cards that were tried and those that would do."""
    landed = just_played({card for event in replay.events for card in event.cards})

    def mark(spot: Spot) -> Mark | None:
        if replay.refusal and spot.zone in (Zone.HAND, Zone.UP):
            tried = scenario.moves[len(replay.steps)]
            if spot.seat == tried.seat and spot.card in tried.played:
                return Mark.BARRED
            if spot.seat == tried.seat and spot.card in replay.refusal.instead:
                return Mark.PLAYABLE
        return landed(spot)

    return draw_table(
        scenario.game,
        replay.position,
        viewer=viewer,
        you=True,
        open_hands=open_hands,
        open_down=scenario.game.turn(replay.position) is None,
        marks=mark,
        options=scenario.options,
    )
