"""Scenarios in content files, and the check that each ends as its file says."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Self

from pydantic import PrivateAttr, ValidationInfo, model_validator

from rules.content.fields import Model, Text, game_of
from rules.engine import Needs, Replay, Scenario


class ScenarioData(Model):
    """A scenario in the API's notation. A card that does not matter may be "?", and is taken not to bar a move."""

    position: dict[str, Any]
    moves: tuple[str, ...] = ()
    options: dict[str, bool | int] = {}

    _scenario: Scenario[Any] = PrivateAttr()

    @model_validator(mode="after")
    def _read(self, info: ValidationInfo) -> Self:
        data = {"position": self.position, "moves": list(self.moves), "options": self.options}
        self._scenario = Scenario.read(game_of(info), data, partial=True)
        return self

    @property
    def scenario(self) -> Scenario[Any]:
        return self._scenario

    @cached_property
    def replay(self) -> Replay[Any]:
        return self.scenario.replay(on_trust=True)


class Ending(Model):
    """What the text says happens. Every move must be accepted, except the last where `refused` is given."""

    refused: str | None = None
    """The name of a member of the game's `Refusal`."""
    events: tuple[str, ...] = ()
    """Names of members of its `Event`, which must come in this order, among others."""
    legal: frozenset[str] | None = None
    score: dict[str, int] | None = None
    position: dict[str, Any] = {}
    """Any part of the final position, in the API's notation."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("say how the scenario ends")
        return self

    def verify(self, scenario: Scenario[Any], replay: Replay[Any]) -> None:
        if faults := list(self._faults(scenario, replay)):
            raise ValueError("; ".join(faults))

    def _faults(self, scenario: Scenario[Any], replay: Replay[Any]) -> Iterator[str]:
        game, end = scenario.game, replay.position
        if isinstance(replay.stop, Needs):
            yield f"{scenario.moves[len(replay.steps)]} needs {replay.stop}"
        refused = replay.refusal.clause.name if replay.refusal else None
        if refused != self.refused or scenario.moves[len(replay.steps) + 1 :]:
            yield f"after {len(replay.steps)} moves the refusal is {refused}, not {self.refused} on the last"
        happened = [event.clause.name for event in replay.events]
        remaining = iter(happened)
        if not all(event in remaining for event in self.events):
            yield f"the events are {happened}"
        if self.legal is not None and self.legal != (legal := set(map(str, game.legal(end, scenario.options)))):
            yield f"the legal moves are {sorted(legal)}"
        result = game.result(end)
        if self.score is not None and self.score != (result and result.score):
            yield f"the result is {result}"
        if not _contains(written := game.write_position(end), self.position):
            yield f"the position is {written}"


class Example(ScenarioData):
    caption: Text
    """Sets the scene. The engine's rulings tell the rest."""
    viewer: str | None = None
    """The seat at the bottom of the table; by default, whoever makes the last move."""
    ends: Ending

    @model_validator(mode="after")
    def _ends_as_said(self) -> Self:
        if self.viewer not in (None, *self.scenario.game.seats(self.scenario.position)):
            raise ValueError(f"unknown viewer: {self.viewer}")
        self.ends.verify(self.scenario, self.replay)
        return self

    @property
    def seat(self) -> str | None:
        scenario = self.scenario
        return self.viewer or (scenario.moves[-1].seat if scenario.moves else scenario.game.turn(scenario.position))


def _contains(whole: object, part: object) -> bool:
    if isinstance(part, Mapping) and isinstance(whole, Mapping):
        return all(_contains(whole.get(key), value) for key, value in part.items())
    return whole == part
