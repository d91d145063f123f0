"""How a sheet stands. The engine does the judging."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rules.engine import TableRules
from rules.engine.match import MatchState
from rules.models import MOST_ROUNDS, Kind, Round, Sheet, kind_of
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
        """Each seat's name at the start, in the order of play."""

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

    def reseated(self, match: "Match") -> tuple[Mapping[str, str], str]:
        """The names and the first dealer of the rematch."""
        return match.sheet.names, match.now.dealer


score_part = PartRegistry[ScorePart]()


@dataclass(frozen=True, slots=True)
class SideTotal:
    name: str
    total: int
    leads: bool
    has_left: bool
    side: str


class Match:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.game = INSTALLED_GAMES[sheet.game]
        self.scorer = score_part(self.game)
        self.lines: list[Round] = []
        self.rounds: list[Round] = []
        self.numbers: dict[int, int] = {}
        """Each round's number, by its id."""
        self.sides = dict(self.scorer.sides(sheet))
        self._seat_names = dict(self.scorer.seats(sheet))
        rules, seats = self.game.table_rules(sheet.options), tuple(self._seat_names)
        self._states = [MatchState.opening(self.game, rules, seats, sheet.first_dealer, sheet.length)]
        self._places: dict[int, int] = {}
        self._counted = 0
        self.winners: tuple[str, ...] = ()
        self.count_on()

    def count_on(self) -> None:
        """Take in the lines not read yet. A correction can bring the end forward: those after it never count."""
        for line in self.sheet.rounds[len(self.lines) :]:
            kind = kind_of(line)
            # A higher target, agreed just as the old one was reached, opens the match again.
            counts = not self.has_surplus and (not self.winners or kind is Kind.RULES)
            self._states.append(_advance(self.now, line))
            self._places[line["id"]] = len(self.lines)
            self.lines.append(line)
            if kind is Kind.ROUND:
                self.rounds.append(line)
                self.numbers[line["id"]] = len(self.rounds)
            elif kind is Kind.JOIN:
                seat = line["entry"]["seat"]
                name = self.sheet.names.get(seat) or self.sides.get(seat) or line["entry"]["name"]
                self.sides[seat] = self._seat_names[seat] = name
            if counts:
                self._counted = len(self.lines)
                self.winners = self.now.winners

    @property
    def now(self) -> MatchState:
        """After every line, even those that came after the end."""
        return self._states[-1]

    @property
    def state(self) -> MatchState:
        """After the last line that counts."""
        return self._states[self._counted]

    def before(self, line: Round) -> MatchState:
        return self._states[self._places[line["id"]]]

    def after(self, line: Round) -> MatchState:
        return self._states[self._places[line["id"]] + 1]

    def counts(self, line: Round) -> bool:
        return self._places[line["id"]] < self._counted

    def sent_as(self, token: str, kind: Kind) -> Round | None:
        return next((line for line in self.lines if line["token"] == token and kind_of(line) is kind), None)

    @property
    def race(self) -> list[Mapping[str, int]]:
        """The totals before the first round and after each one, with whatever was adjusted before the next."""
        return [*(self.before(each).totals for each in self.rounds if self.counts(each)), self.totals]

    @property
    def rules(self) -> TableRules:
        return self.now.rules

    @property
    def target(self) -> int | None:
        return self.game.match_target(self.state.rules)

    @property
    def totals(self) -> Mapping[str, int]:
        return self.state.totals

    @property
    def seats(self) -> dict[str, str]:
        return {seat: self._seat_names[seat] for seat in self.now.seats}

    @property
    def aim(self) -> str:
        if self.state.is_level_past_target:
            return _("Play on until one side is ahead.")
        return self.scorer.aim(self.rules)

    @property
    def is_full(self) -> bool:
        return len(self.rounds) >= MOST_ROUNDS or len(self.lines) >= 2 * MOST_ROUNDS

    @property
    def is_open(self) -> bool:
        return not self.winners and not self.is_full

    @property
    def next_number(self) -> int:
        return len(self.rounds) + 1

    @property
    def has_surplus(self) -> bool:
        return self._counted < len(self.lines)

    @property
    def overlap(self) -> int | None:
        """The number of the first round that whoever entered the last one had not seen."""
        unseen = (each for each in self.rounds[:-1] if each["id"] > self.rounds[-1]["seen"])
        return next((self.numbers[each["id"]] for each in unseen), None)

    @cached_property
    def leaders(self) -> tuple[str, ...]:
        """Nobody, while all are level."""
        ahead = self.state.leaders
        return ahead if self.winners or len(ahead) < len(self.state.contenders) else ()

    @property
    def standings(self) -> list[SideTotal]:
        playing = self.state.contenders
        return [
            SideTotal(self.sides[side], total, side in self.leaders, side not in playing, side)
            for side, total in self.totals.items()
        ]

    @property
    def dealers(self) -> list[str]:
        """Who deals now, and in each round after it until the deal has gone round."""
        seats = self.seats
        return [seats[self.now.seat_after(self.now.dealer, places)] for places in range(len(seats))]

    @property
    def last_reseating(self) -> Round | None:
        """The deal is counted on from here or, if nobody has come or gone, from the first dealer."""
        return next((line for line in reversed(self.lines) if kind_of(line) in {Kind.JOIN, Kind.LEAVE}), None)

    @property
    def first_dealer(self) -> str:
        return self.after(line).dealer if (line := self.last_reseating) else self._states[0].dealer

    def dealer_from(self, first_dealer: str) -> str:
        since = line["id"] if (line := self.last_reseating) else 0
        return self.now.seat_after(first_dealer, sum(each["id"] > since for each in self.rounds))

    def named(self, sides: tuple[str, ...]) -> str:
        return listed(isolated(self.sides[side]) for side in sides)

    @cached_property
    def scoreline(self) -> str:
        return " · ".join(f"{isolated(self.sides[side])} {signed(total)}" for side, total in self.totals.items())

    @cached_property
    def headline(self) -> str:
        if not self.lines:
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


def signed(total: int) -> str:
    """Inside Arabic text a minus sign would move to the other end of its number."""
    return isolated(str(total)) if total < 0 else str(total)


def _advance(state: MatchState, line: Round) -> MatchState:
    entry = line["entry"]
    match kind_of(line):
        case Kind.ROUND:
            return state.after_round(line["score"])
        case Kind.ADJUSTMENT:
            return state.adjusted(line["score"])
        case Kind.RULES:
            return replace(state, rules=state.game.table_rules(entry["options"]))
        case Kind.FINISH:
            return replace(state, is_finished=True)
        case Kind.JOIN:
            state = state.joined(entry["seat"], after=entry["after"], start=entry["start"])
        case Kind.LEAVE:
            state = state.left(entry["seat"])
    return replace(state, dealer=entry.get("dealer", state.dealer))
