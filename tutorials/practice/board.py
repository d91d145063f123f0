"""The table as the learner is shown it. Until the round is over, all of it is drawn from their view."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from rules.content import CardNote, content
from rules.display import (
    CardView,
    Control,
    Mark,
    RulingView,
    Spot,
    TableView,
    draw_card,
    draw_ruling,
    draw_table,
    submit,
)
from rules.engine import Move, Step
from rules.wording import wording
from tutorials.practice import coach
from tutorials.practice.narration import Told, outcome, standings, tell
from tutorials.practice.part import Button
from tutorials.practice.sitting import AnySitting
from tutorials.practice.taps import Effect, held_back

MOST_RECENT = 24
IDLE = Control("button", {"type": "button"})
"""Keeps a hand laid out for tapping while the others' moves go by, so that the table does not jump."""


@dataclass(frozen=True)
class Still:
    table: TableView
    told: Told
    is_own: bool = False
    """The learner's own move, which tells them nothing new."""


@dataclass(frozen=True)
class Advice:
    move: Move | None
    label: str
    reason: str


@dataclass(frozen=True)
class Alert:
    move: Move | None
    slip: coach.Slip


class Board:
    def __init__(self, sitting: AnySitting, effect: Effect) -> None:
        self.sitting, self.effect = sitting, effect
        self.game, self.part, self.record = sitting.game, sitting.part, sitting.record
        self.view = sitting.view
        self.attempts = sitting.attempts(self.view) if sitting.is_playing else []
        self.legal = [move for move in self.attempts if self.game.allows(self.view, move, sitting.options)]
        self._names = self.part.names()

    @cached_property
    def table(self) -> TableView:
        if self.sitting.result:
            return self._draw(self.record.position, open_hands=True, open_down=True, marks=self._mark)
        return self._draw(self.view, controls=self._control, marks=self._mark)

    def frames(self) -> list[Still]:
        """The table after each new move but the last, which the page itself shows."""
        if self.effect.first_new is None:
            return []
        indexes = range(self.effect.first_new, len(self.record) - 1)[-MOST_RECENT:]
        return [self._frame(index) for index in indexes if self.record.step(index).events]

    def card_notes(self) -> list[tuple[CardView, CardNote]]:
        """What each card in sight does, if it has a name for a face: the learner's own first, then the pile's."""
        table = self.table
        groups = [
            *reversed(table.viewer.groups),
            *table.centre,
            *(each for seat in table.others for each in seat.groups),
        ]
        named = dict.fromkeys(card.id for group in groups for card in group.cards if card.caption)
        notes = {card: note for note in content(self.game).card_notes for card in note.cards}
        return [(replace(draw_card(self.game, card), id=""), notes[card]) for card in named if card in notes]

    def taken_back(self) -> str:
        if (taken := self.effect.taken_back) is None:
            return ""
        about = {"move": self.part.label(taken.move) if taken.move else _("Play on")}
        if taken.was_made:
            return _("You took back “%(move)s”, and all that followed it.") % about
        return _("You cancelled “%(move)s”. The table is as it was.") % about

    def prompt(self) -> str:
        if (awaited := self.sitting.awaited) != self.sitting.learner:
            is_on_turn = awaited == self.game.turn(self.view)
            sentence = _("Waiting for %(name)s.") if is_on_turn else self.part.waiting_for_chance(self.view)
            return sentence % {"name": wording(self.game).seat(awaited, self.part.people)}
        return self.part.which_way(self.view) if self.ways else self.part.prompt(self.view, self.legal)

    @cached_property
    def recent(self) -> list[Told]:
        """The learner's last move and all since."""
        indexes = range(self.sitting.last_turn or 0, len(self.record))[-MOST_RECENT:]
        return [tell(self.sitting, index) for index in indexes if self.record.step(index).events]

    @cached_property
    def _buttons(self) -> Sequence[Button]:
        buttons = self.part.buttons(self.view, self.attempts, self.legal) if self.sitting.is_playing else ()
        if not self.sitting.is_awaited:
            return [each for each in buttons if each.move in self.legal and not self.sitting.must_wait]
        if hint := self.hint:
            return [
                replace(each, is_primary=each.move == hint.move, is_folded=each.is_folded and each.move != hint.move)
                for each in buttons
            ]
        return buttons

    def open_buttons(self) -> list[Button]:
        return [button for button in self._buttons if button.move in self.legal and not button.is_folded]

    def folded_buttons(self) -> list[Button]:
        return [button for button in self._buttons if button.is_folded]

    def barred_buttons(self) -> list[Button]:
        """Out of the way, but there to be tapped for the reason."""
        return [button for button in self._buttons if button.move not in self.legal]

    @cached_property
    def ways(self) -> list[Button]:
        """Of playing the chosen card."""
        moves = [move for move in self.legal if self.effect.chosen in self.part.cards_of(move)]
        return [Button(move, self.part.way_label(move)) for move in moves] if len(moves) > 1 else []

    def refusal(self) -> RulingView | None:
        return draw_ruling(self.game, self.effect.refused[1], names=self.part.people) if self.effect.refused else None

    @cached_property
    def hint(self) -> Advice | None:
        if not self.effect.wants_hint:
            return None
        if (decision := coach.hint(self.sitting)) is None:
            return Advice(None, _("Play on"), _("You have nothing to tell your partner."))
        assert decision.reason is not None
        return Advice(
            decision.move, self.part.label(decision.move), coach.in_words(self.game, decision.reason, self.part.people)
        )

    @cached_property
    def warning(self) -> Alert | None:
        if not self.sitting.coaching.is_warning or self.effect.chosen:
            return None
        move = held_back(self.sitting)
        slip = coach.slip_in(self.sitting, move)
        return Alert(move, slip) if slip else None

    def _draw(self, position: Any, **choices: Any) -> TableView:
        seat, options = self.sitting.learner, self.sitting.options
        table = draw_table(self.game, position, viewer=seat, you=True, names=self._names, options=options, **choices)
        # An empty hand beside cards on the table is a count too: that player is close to going out.
        others = (
            replace(each, count=0) if each.count is None and each.groups and not choices.get("open_hands") else each
            for each in table.others
        )
        return replace(table, others=tuple(others))

    def _frame(self, index: int) -> Still:
        seat, step = self.sitting.learner, self.sitting.witnessed(index)
        view = step.position
        table = self._draw(
            view,
            controls=lambda spot: IDLE if spot.seat == seat and self.part.card_moves(view, spot, ()) else None,
            marks=lambda spot: Mark.PLAYED if self.part.has_just_landed(spot, step) else None,
        )
        is_old_news = step.move.seat == seat and len(step.events) == 1 and not self.sitting.confided(index)
        return Still(table, tell(self.sitting, index), is_old_news)

    def _moves_at(self, spot: Spot) -> Sequence[Move]:
        is_own = spot.seat == self.sitting.learner and self.sitting.is_playing
        return self.part.card_moves(self.view, spot, self.attempts) if is_own else ()

    def _control(self, spot: Spot) -> Control | None:
        moves = self._moves_at(spot)
        legal = [move for move in moves if move in self.legal]
        if len(legal) > 1:
            return submit("card", spot.card)
        return submit("move", str((legal or moves)[0]), move=str((legal or moves)[0])) if moves else None

    @cached_property
    def _last_step(self) -> Step[Any] | None:
        is_new = self.effect.first_new is not None and len(self.record)
        return self.sitting.witnessed(len(self.record) - 1) if is_new else None

    def _mark(self, spot: Spot) -> Mark | None:
        if self._last_step:
            return Mark.PLAYED if self.part.has_just_landed(spot, self._last_step) else None
        moves = self._moves_at(spot)
        if self.effect.refused:
            move, ruling = self.effect.refused
            if move in moves:
                return Mark.WRONG
            return Mark.PLAYABLE if moves and spot.card in ruling.instead else None
        if self.warning:
            return Mark.WARNED if self.warning.move in moves else None
        is_chosen = any(way.move in moves for way in self.ways)
        return Mark.HIGHLIGHTED if is_chosen or (self.hint and self.hint.move in moves) else None


def board_context(sitting: AnySitting, effect: Effect) -> dict[str, Any]:
    """What `practice/board.html` draws, but for `page_url`."""
    board = Board(sitting, effect)
    return {
        **sitting.part.extra_context(board.view),
        "game": sitting.game,
        "sitting": sitting,
        "row": sitting.row,
        "board": board,
        "outcome": outcome(sitting),
        "standings": standings(sitting),
    }
