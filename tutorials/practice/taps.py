"""What each tap at the table does."""

from dataclasses import dataclass, replace
from enum import StrEnum
from random import SystemRandom

from django.core.exceptions import BadRequest
from django.http import QueryDict

from rules.engine import Move, Ruling
from tutorials.practice import coach
from tutorials.practice.playthrough import Playthrough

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

    @property
    def is_in_the_row(self) -> bool:
        """Whether a fresh look at the stored game would tell as much."""
        return not (self.refused or self.wants_hint or self.chosen or self.taken_back)


def read_tap(playthrough: Playthrough, data: QueryDict) -> Move | Command | str:
    """A move, a command, or the id of a chosen card."""
    try:
        if "move" not in data:
            card = data.get("card", "")
            return card if card in playthrough.game.cards else Command(data.get("do", ""))
        move = playthrough.game.read_move(data.get("move", ""))
    except ValueError as error:
        raise BadRequest from error
    # The ruling on another seat's move would tell what that seat holds.
    if move.seat != playthrough.learner or len(str(move)) > LONGEST_TAP:
        raise BadRequest
    return move


def perform(playthrough: Playthrough, tap: Move | Command | str) -> Effect:
    """Any tap closes an open warning, and Undo does no more than that."""
    row = playthrough.row
    was_warning, row.is_warning = row.is_warning, False
    if was_warning and tap in (Command.CANCEL, Command.UNDO):
        effect = Effect(taken_back=TakenBack(held_back(playthrough), was_made=False))
    elif isinstance(tap, Move):
        effect = _move(playthrough, tap)
    else:
        effect = _command(playthrough, tap) if isinstance(tap, Command) else Effect(chosen=tap)
    if was_warning:
        effect = replace(effect, changed=True)
    if effect.changed:
        row.last_tap = str(tap)
    return effect


def held_back(playthrough: Playthrough) -> Move | None:
    """The move that the open warning is about; None for letting the others play on."""
    tap = playthrough.row.last_tap
    return None if tap == Command.PLAY_ON else playthrough.game.read_move(tap)


def _command(playthrough: Playthrough, command: Command) -> Effect:
    match command:
        case Command.HINT if playthrough.is_playing:
            return Effect(wants_hint=True)
        case Command.PLAY_ON if playthrough.is_paused:
            return _move(playthrough, None)
        case Command.UNDO if playthrough.can_undo:
            return Effect(changed=True, taken_back=TakenBack(playthrough.undo()))
        case Command.DEAL if playthrough.can_deal:
            playthrough.deal_next(SystemRandom())
            return Effect(changed=True, first_new=0)
        case Command.COACH_ON | Command.COACH_OFF:
            playthrough.row.coach = command is Command.COACH_ON
            return Effect(changed=True)
        case _:
            return Effect()


def _move(playthrough: Playthrough, move: Move | None) -> Effect:
    if not playthrough.is_playing:
        return Effect()
    playthrough.row.is_warning = coach.holds_back(playthrough, move)
    if playthrough.row.is_warning:
        return Effect(changed=True)
    seen = len(playthrough.record)
    if move is None:
        playthrough.play_on(SystemRandom())
    elif refusal := playthrough.play(move, SystemRandom()):
        return Effect(refused=(move, refusal))
    return Effect(changed=True, first_new=seen)
