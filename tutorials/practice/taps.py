"""What each tap at the table does."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import SystemRandom

from django.core.exceptions import BadRequest
from django.http import QueryDict

from rules.engine import Move, Ruling
from tutorials.practice import coach
from tutorials.practice.sitting import AnySitting

LONGEST_TAP = 100


class Command(StrEnum):
    HINT = "hint"
    UNDO = "undo"
    PLAY_ON = "play-on"
    DEAL = "deal"
    COACH_ON = "coach-on"
    COACH_OFF = "coach-off"
    LOOK = "look"
    CANCEL = "cancel"


@dataclass(frozen=True)
class TakenBack:
    move: Move | None
    """None is letting the others play on."""
    was_made: bool = True
    """False if a warning had held it back."""


@dataclass(frozen=True)
class Effect:
    """What the next page must tell."""

    changed: bool = False
    first_new: int | None = None
    """The index of the first move that the learner has not yet seen."""
    refused: tuple[Move, Ruling] | None = None
    wants_hint: bool = False
    chosen: str = ""
    """A card that can be played in more than one way."""
    taken_back: TakenBack | None = None
    is_stale: bool = False
    is_early: bool = False
    """The move must wait until someone else has had their chance."""

    @property
    def is_in_the_row(self) -> bool:
        """Whether a fresh look at the stored game would tell as much."""
        return not (self.refused or self.wants_hint or self.chosen or self.taken_back or self.is_early)


def read_tap(sitting: AnySitting, data: QueryDict) -> Move | Command | str:
    """A move, a command, or the id of a chosen card."""
    try:
        if "move" not in data:
            card = data.get("card", "")
            return card if card in sitting.game.cards else Command(data.get("do", ""))
        move = sitting.game.read_move(data.get("move", ""))
    except ValueError as error:
        raise BadRequest from error
    # The ruling on another seat's move would tell what that seat holds.
    if move.seat != sitting.learner or len(str(move)) > LONGEST_TAP:
        raise BadRequest
    return move


def perform(sitting: AnySitting, tap: Move | Command | str) -> Effect:
    """Any tap closes an open warning, and Undo does no more than that."""
    coaching = sitting.coaching
    was_warning, coaching.is_warning = coaching.is_warning, False
    if was_warning and tap in (Command.CANCEL, Command.UNDO):
        effect = Effect(taken_back=TakenBack(held_back(sitting), was_made=False))
    elif isinstance(tap, Move):
        effect = _move(sitting, tap)
    else:
        effect = _command(sitting, tap) if isinstance(tap, Command) else Effect(chosen=tap)
    if was_warning:
        effect = replace(effect, changed=True)
    if effect.changed:
        coaching.last_tap = str(tap)
    return effect


def held_back(sitting: AnySitting) -> Move | None:
    """The move that the open warning is about; None for letting the others play on."""
    tap = sitting.coaching.last_tap
    return None if tap == Command.PLAY_ON else sitting.game.read_move(tap)


def _command(sitting: AnySitting, command: Command) -> Effect:
    match command:
        case Command.HINT if sitting.has_hints and sitting.is_awaited:
            return Effect(wants_hint=True)
        case Command.PLAY_ON if sitting.is_paused:
            return _move(sitting, None)
        case Command.UNDO if sitting.can_undo:
            return Effect(changed=True, taken_back=TakenBack(sitting.undo()))
        case Command.DEAL if sitting.can_deal:
            number = sitting.number
            sitting.deal_next(SystemRandom())
            return Effect(changed=True, first_new=0 if sitting.number > number else None)
        case Command.COACH_ON | Command.COACH_OFF:
            sitting.coaching.coach = command is Command.COACH_ON
            return Effect(changed=True)
        case _:
            return Effect()


def _move(sitting: AnySitting, move: Move | None) -> Effect:
    if not sitting.is_playing:
        return Effect()
    if sitting.must_wait and (move is None or sitting.game.allows(sitting.view, move, sitting.options)):
        return Effect(is_early=True)
    sitting.coaching.is_warning = coach.holds_back(sitting, move)
    if sitting.coaching.is_warning:
        return Effect(changed=True)
    seen = len(sitting.record)
    if move is None:
        sitting.play_on(SystemRandom())
    elif refusal := sitting.play(move, SystemRandom()):
        return Effect(refused=(move, refusal))
    return Effect(changed=True, first_new=seen)
