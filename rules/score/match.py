"""How a sheet stands. The engine does the judging."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.engine import TableRules
from rules.models import MOST_ROUNDS, Round, Sheet
from rules.parts import INSTALLED_GAMES, PartRegistry
from rules.wording import isolated, listed


class ScorePart(ABC):
    """How a game's match is told. Its forms are in `forms.ScoreForms`."""

    match_rule: str

    @abstractmethod
    def aim(self, rules: TableRules) -> str:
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
        """The context for `games/GAME/score/report.html`, which tells how a round went."""


score_part = PartRegistry[ScorePart]()


@dataclass(frozen=True, slots=True)
class SideTotal:
    name: str
    total: int
    leads: bool


class Match:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.game = INSTALLED_GAMES[sheet.game]
        self.rules = self.game.table_rules(sheet.options)
        self.target = self.game.match_target(self.rules)
        self.scorer = score_part(self.game)
        self.sides = self.scorer.sides(sheet)
        self.seats = self.scorer.seats(sheet)
        self.rounds: list[Round] = sheet.rounds
        self.winners: tuple[str, ...] = ()
        self.race: list[Mapping[str, int]] = [dict.fromkeys(self.sides, 0)]
        """The totals before the first round, and after each one."""
        self.count_on()

    def count_on(self) -> None:
        """Take in the rounds not counted yet. A correction can bring the end forward: those after it never count."""
        length = self.sheet.length
        while not self.winners and (number := len(self.race)) <= len(self.rounds):
            totals = self.game.totals((self.race[-1], self.rounds[number - 1]["score"]))
            self.race.append(totals)
            self.winners = self.game.match_winners(totals, length and length - number, self.rules)

    @property
    def totals(self) -> Mapping[str, int]:
        return self.race[-1]

    @property
    def aim(self) -> str:
        return self.scorer.aim(self.rules)

    @property
    def is_full(self) -> bool:
        return len(self.rounds) >= MOST_ROUNDS

    @property
    def is_open(self) -> bool:
        return not self.winners and not self.is_full

    @property
    def next_number(self) -> int:
        return len(self.rounds) + 1

    @property
    def has_surplus(self) -> bool:
        return len(self.rounds) >= len(self.race)

    @property
    def overlaps(self) -> bool:
        """Whether the last round was entered by someone who had not seen the one before."""
        return len(self.rounds) > 1 and self.rounds[-2]["id"] > self.rounds[-1]["seen"]

    @cached_property
    def leaders(self) -> tuple[str, ...]:
        """Nobody, while all are level."""
        ahead = self.game.leaders(self.totals)
        return ahead if self.winners or len(ahead) < len(self.sides) else ()

    @property
    def standings(self) -> list[SideTotal]:
        return [SideTotal(name, self.totals[side], side in self.leaders) for side, name in self.sides.items()]

    @property
    def dealer_name(self) -> str:
        return self.seats[self.dealer_from(self.sheet.first_dealer)]

    def dealer_from(self, first_dealer: str) -> str:
        dealer = first_dealer
        for _round in self.rounds:
            dealer = self.game.next_dealer(dealer, len(self.seats))
        return dealer

    def named(self, sides: tuple[str, ...]) -> str:
        return listed(isolated(self.sides[side]) for side in sides)

    @cached_property
    def scoreline(self) -> str:
        return " · ".join(f"{isolated(name)} {self.totals[side]}" for side, name in self.sides.items())

    @cached_property
    def headline(self) -> str:
        if not self.rounds:
            return _("No rounds yet.")
        if len(self.winners) > 1:
            return _("The match is shared by %(names)s.") % {"names": self.named(self.winners)}
        if self.winners:
            return _("The match goes to %(name)s!") % {"name": self.named(self.winners)}
        if not self.leaders:
            return _("The scores are level.")
        return _("In the lead: %(names)s.") % {"names": self.named(self.leaders)}

    @property
    def progress(self) -> str:
        count = len(self.rounds)
        return ngettext("%(count)s round played", "%(count)s rounds played", count) % {"count": count}
