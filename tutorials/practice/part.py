"""What a game's package supplies to the practice table. Every position given to it is the learner's view."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Self

from django.utils.translation import gettext_lazy, pgettext_lazy

from rules.display import Spot
from rules.engine import Game, Move, Options, Step
from rules.engine.ruling import P
from rules.languages import LazyText
from rules.parts import PartRegistry
from rules.players import Decision, Motive, Reason, strongest
from rules.wording import Names, wording


@dataclass(frozen=True)
class Button:
    """A move that is not made by tapping a card."""

    move: Move
    label: str
    is_primary: bool = False
    is_folded: bool = False
    suit: str = ""


class PracticePart(ABC, Generic[P]):
    game: Game[P]
    learner: str
    """The seat whose screen this is. `at` gives the same part for another."""
    people: Names = {}
    """What to call the seats that do not go by their usual names."""
    seating: tuple[str, ...]
    """Every seat, in the order in which friends fill them."""
    first_dealer: str
    """Whose deal lets the learner act first."""
    usual_players: int
    endings: tuple[str, ...]
    """The rules that say why a round is over."""
    thoughts: Mapping[Motive, LazyText]
    """A sentence for each motive and mistake of the game's players, with the blanks of `rules.wording`."""
    points_name: LazyText = pgettext_lazy("of a round", "Points")
    points_meaning: LazyText = ""
    """Said with the result, where points are not simply good to have."""
    notes_label: LazyText = gettext_lazy("What the cards do")
    """Opens the notes on the cards in sight that have a name for a face."""
    level_names: Mapping[int, LazyText] = {}
    guide_numbers: Mapping[Motive, int] = {}
    """Where each mistake that the coach warns of stands in the guide's list, from 1."""
    guide_tips: Mapping[Motive, str] = {}
    """For a warning that is not in that list, the id of the guide's tip that it goes against."""
    verbs_out_of_turn: tuple[str, ...] = ()
    """The moves that the engine does not wait for, so that the table must."""
    keeps_rounds = False
    """Whether a match keeps the moves of its earlier rounds, and not only their scores."""
    extras = "practice/extras.html"
    """A template with the game's own additions to the page, as the partials that this one lists."""

    def at(self, seat: str, people: Names) -> Self:
        part = copy(self)
        part.learner, part.people = seat, people
        return part

    def seats_in_order(self, players: int) -> tuple[str, ...]:
        """Of play, before there is a deal to ask."""
        return self.game.seats(self.game.deal(Random(0), players, self.first_dealer))

    @abstractmethod
    def prompt(self, view: P, legal: Sequence[Move]) -> str:
        """What the table is waiting for the learner to do."""

    @abstractmethod
    def card_moves(self, view: P, spot: Spot, attempts: Sequence[Move]) -> Sequence[Move]:
        """What a tap on one of the learner's cards could mean, legal or not."""

    @abstractmethod
    def buttons(self, view: P, attempts: Sequence[Move], legal: Sequence[Move]) -> Sequence[Button]: ...

    @abstractmethod
    def has_just_landed(self, spot: Spot, step: Step[P]) -> bool: ...

    def label(self, move: Move) -> str:
        return wording(self.game).move(move, self.people)

    def which_way(self, view: P) -> str:
        """The question to ask when a tapped card can be played in more than one way."""
        return ""

    def way_label(self, move: Move) -> str:
        """An answer to that question."""
        return self.label(move)

    def cards_of(self, move: Move) -> Sequence[str]:
        """The cards that the move parts with."""
        return move.played

    def names(self) -> Mapping[str, str]:
        """What the table calls seats and teams, in place of their usual names."""
        return self.people

    def moves_out_of_turn(self, seat: str) -> Sequence[Move]:
        """Every move with one of those verbs that the seat could make, with any hand."""
        return ()

    def waiting_for_chance(self, view: P) -> str:
        """Why the table waits for someone who is not on turn, with a blank for `name`."""
        return ""

    def confided(self, before: P, step: Step[P]) -> str:
        """What a move shows to the learner alone. Its events cannot say that, because everyone hears them."""
        return ""

    def is_left_to_chance(self, move: Move) -> bool:
        """Whether the table draws lots among the legal moves instead."""
        return False

    def advice(self, view: P, options: Options) -> Decision | None:
        """The hint, which is always the same for one view. None is advice to let the others play on."""
        return strongest(self.game.id)(view, self.learner, options, Random(0))

    def mistake_in(self, view: P, move: Move | None, options: Options) -> Reason | None:
        """Never for the move that `advice` gives. A move of None is letting the others play on."""
        return None

    def extra_context(self, view: P) -> Mapping[str, object]:
        """What `extras` needs besides the page's own context."""
        return {}


practice_part = PartRegistry[PracticePart[Any]]()
