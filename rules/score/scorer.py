"""What a game's package supplies to the score sheet."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from rules.engine import AnyGame
from rules.score.models import Round, Sheet

if TYPE_CHECKING:
    from rules.score.forms import RoundForm, SetupForm
    from rules.score.match import Match


class Scorer(ABC):
    game: AnyGame
    setup_form: type["SetupForm"]
    round_forms: tuple[type["RoundForm"], ...]
    """The ways to enter a round, the usual one first."""
    match_rule: str
    target: int | None = None
    """The total that ends a match, in a game that has one."""

    @abstractmethod
    def aim(self) -> str:
        """How a match is won, in a few words."""

    @abstractmethod
    def seats(self, sheet: Sheet) -> Mapping[str, str]:
        """Each seat's name, in the order of play."""

    @abstractmethod
    def sides(self, sheet: Sheet) -> Mapping[str, str]:
        """The name of each side that scores."""

    @abstractmethod
    def marked(self, played: Round) -> tuple[str, ...]:
        """The sides that the list of rounds singles out."""

    @abstractmethod
    def mark(self, played: Round) -> str:
        """A word or two on why."""

    @abstractmethod
    def report(self, match: "Match", played: Round) -> Mapping[str, object]:
        """The context for `score/GAME/report.html`, which tells how a round went."""


@cache
def scorer_for(game_id: str) -> Scorer:
    scorer: Scorer = import_module(f"rules.score.{game_id}").SCORER
    return scorer
