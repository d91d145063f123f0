"""The table or the row of cards that a question shows, with what can be tapped and how it was marked."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from quiz.puzzles.solution import Form, Option, Place
from rules.display import Control, Mark, RowView, Spot, TableView, Zone, checkbox, draw_cards, draw_table, submit
from rules.engine import Accepted

if TYPE_CHECKING:
    from quiz.puzzles.presenting import QuestionView

Value = TypeVar("Value")


def draw_picture(view: QuestionView) -> TableView | RowView | None:
    question, game, options = view.question, view.question.game, view.question.scenario.options
    controls, marks = _per_card(view, partial(_control, view)), _per_card(view, view.mark_of)
    if question.asked.table is None:
        return draw_cards(game, question.cards, controls=controls, marks=marks) if question.cards else None
    position = question.asked.table(question)
    if view.solved and view.marking and (move := view.marking.move) and not question.then:
        outcome = game.apply(position, move, options)
        if isinstance(outcome, Accepted):
            position, marks = outcome.position, just_played(move.args)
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
        seat_controls={each.seat: control for each in seats if (control := _control(view, each))},
        seat_marks={each.seat: mark for each in seats if (mark := view.mark_of(each))},
        hide=() if view.solved and question.asked.tells else view.hide,
        options=options,
    )


def just_played(cards: Collection[str]) -> Callable[[Spot], Mark | None]:
    return lambda spot: Mark.PLAYED if spot.zone in (Zone.TRICK, Zone.PILE) and spot.card in cards else None


def _control(view: QuestionView, option: Option) -> Control | None:
    if not view.is_open:
        return None
    if view.form is Form.EVERY:
        return checkbox("answer", option.value, checked=option.value in view.attempt.answer)
    return submit("answer", option.value, move=str(option.move or ""))


def _per_card(view: QuestionView, of_option: Callable[[Option], Value | None]) -> Callable[[Spot], Value | None]:
    placed = [(option.place, option) for option in view.question.solution.options if option.place]
    return lambda spot: next((of_option(option) for place, option in placed if _is_at(spot, place)), None)


def _is_at(spot: Spot, place: Place) -> bool:
    is_same = spot.card == place.card if place.index is None else spot.index == place.index
    return is_same and spot.zone is place.zone and place.seat in (None, spot.seat)
