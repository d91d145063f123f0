"""The table or the row of cards that a question shows, with what can be tapped and how it was marked."""

from collections.abc import Callable, Collection
from typing import TypeVar

from quiz.puzzles.question import Question
from quiz.puzzles.solution import Option, Place
from rules.display import Control, Fact, Mark, RowView, Spot, TableView, draw_cards, draw_table
from rules.display.controls import just_played
from rules.engine import Accepted, Move

Value = TypeVar("Value")


def draw_picture(
    question: Question,
    control_of: Callable[[Option], Control | None],
    mark_of: Callable[[Option], Mark | None],
    hide: Collection[Fact],
    made: Move | None,
) -> TableView | RowView | None:
    """`made` is the move that solved it, which the table then shows."""
    game, options = question.game, question.scenario.options
    controls, marks = _per_card(question, control_of), _per_card(question, mark_of)
    if question.asked.table is None:
        return draw_cards(game, question.cards, controls=controls, marks=marks) if question.cards else None
    position = question.asked.table(question)
    if made and not question.then and isinstance(outcome := game.apply(position, made, options), Accepted):
        position, marks = outcome.position, just_played(made.args)
    is_over = game.turn(question.sequel.position if question.asked.tells else position) is None
    seats = [option for option in question.solution.options if option.seat]
    return draw_table(
        game,
        position,
        viewer=question.learner,
        you=True,
        open_hands=question.open,
        open_down=question.open and is_over,
        controls=controls,
        marks=marks,
        seat_controls={each.seat: control for each in seats if (control := control_of(each))},
        seat_marks={each.seat: mark for each in seats if (mark := mark_of(each))},
        hide=hide,
        options=options,
    )


def _per_card(question: Question, of_option: Callable[[Option], Value | None]) -> Callable[[Spot], Value | None]:
    placed = [(option.place, option) for option in question.solution.options if option.place]
    return lambda spot: next((of_option(option) for place, option in placed if _is_at(spot, place)), None)


def _is_at(spot: Spot, place: Place) -> bool:
    is_same = spot.card == place.card if place.index is None else spot.index == place.index
    return is_same and spot.zone is place.zone and place.seat in (None, spot.seat)
