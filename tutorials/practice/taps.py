"""What each tap at the table does."""

from dataclasses import dataclass
from enum import StrEnum
from random import SystemRandom

from django.core.exceptions import BadRequest
from django.http import QueryDict

from rules.engine import Move, Ruling, UnreadableError
from tutorials.practice import coach
from tutorials.practice.sitting import Sitting

LONGEST_TAP = 100


class Command(StrEnum):
    HINT = "hint"
    UNDO = "undo"
    PLAY_ON = "play-on"
    DEAL = "deal"
    COACH_ON = "coach-on"
    COACH_OFF = "coach-off"
    LOOK = "look"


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
    is_stale: bool = False


def read_tap(sitting: Sitting, data: QueryDict) -> Move | Command | str:
    """A move, a command, or the id of a chosen card."""
    if "move" in data:
        return read_move(sitting, data.get("move", ""))
    if (card := data.get("card", "")) in sitting.game.cards:
        return card
    try:
        return Command(data.get("do", ""))
    except ValueError as error:
        raise BadRequest from error


def read_move(sitting: Sitting, text: str) -> Move:
    """Only the learner's own: the ruling on another seat's move would tell what that seat holds."""
    try:
        move = sitting.game.read_move(text)
    except UnreadableError as error:
        raise BadRequest from error
    if move.seat != sitting.learner or len(str(move)) > LONGEST_TAP:
        raise BadRequest
    return move


def perform(sitting: Sitting, tap: Move | Command | str) -> Effect:
    if isinstance(tap, Move):
        effect = _move(sitting, tap)
    else:
        effect = _command(sitting, tap) if isinstance(tap, Command) else Effect(chosen=tap)
    if effect.changed:
        sitting.row.last_tap = str(tap)
    return effect


def held_back(sitting: Sitting) -> Move | None:
    """The move that the open warning is about; None for letting the others play on."""
    tap = sitting.row.last_tap
    return None if tap == Command.PLAY_ON else sitting.game.read_move(tap)


def _command(sitting: Sitting, command: Command) -> Effect:
    sitting.row.is_warning = False
    match command:
        case Command.HINT if sitting.is_playing:
            return Effect(wants_hint=True)
        case Command.PLAY_ON if sitting.is_paused:
            return _move(sitting, None)
        case Command.UNDO if sitting.can_undo:
            sitting.undo()
            return Effect(changed=True)
        case Command.DEAL if sitting.can_deal:
            sitting.deal_next(SystemRandom())
            return Effect(changed=True, first_new=0)
        case Command.COACH_ON | Command.COACH_OFF:
            sitting.row.coach = command is Command.COACH_ON
            return Effect(changed=True)
        case _:
            return Effect()


def _move(sitting: Sitting, move: Move | None) -> Effect:
    if not sitting.is_playing:
        return Effect()
    sitting.row.is_warning = coach.holds_back(sitting, move)
    if sitting.row.is_warning:
        return Effect(changed=True)
    seen = len(sitting.record)
    if move is None:
        sitting.play_on(SystemRandom())
    elif refusal := sitting.play(move, SystemRandom()):
        return Effect(refused=(move, refusal))
    return Effect(changed=True, first_new=seen)
