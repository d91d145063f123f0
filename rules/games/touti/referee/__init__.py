"""Touti's part of the referee: the words and drawing that go with its `logic`."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from rules.display import TableView
from rules.engine import Fact, Move, Ruling
from rules.engine.touti import TOUTI, Position, Refusal
from rules.engine.touti.auction import first_speaker
from rules.engine.touti.cards import SUITS, winning_card
from rules.engine.touti.ghna import PAIRS
from rules.engine.touti.seats import SEATS, other_team, partner_of, seat_after, team_of
from rules.games.touti.referee import logic
from rules.games.touti.referee.logic import Table, ToutiCase
from rules.languages import LazyText, capfirst
from rules.referee.core import Attempt
from rules.referee.core.case import NO, YES
from rules.referee.part import Answer, Drawing, Phrases, Prompts, Reason, RefereePart, SubjectPage
from rules.wording import Names, listed, wording

YES_OR_NO = {YES: gettext_lazy("Yes"), NO: gettext_lazy("No")}
VERBS = {
    "pass": gettext_lazy("passing"),
    "signal": gettext_lazy("signalling lass"),
    "trump": gettext_lazy("naming trumps"),
}


class ToutiPrompts(Prompts[Position]):
    slots = {
        logic.TRUMP: (
            pgettext_lazy("referee", "Trumps"),
            gettext_lazy("Tap the trump suit. You will be asked if it matters."),
        ),
        logic.TRICK: (pgettext_lazy("table", "The trick"), gettext_lazy("Tap the cards played so far, in order.")),
        logic.HAND: (gettext_lazy("Your cards"), gettext_lazy("Tap the cards that you hold.")),
    }
    notes = {"partner": pgettext_lazy("whose card", "partner"), "you": pgettext_lazy("whose card", "you")}
    impossible = {
        "twice": gettext_lazy("The deck has only one of each card, and %(card)s is on this table already."),
        "fifth-card": gettext_lazy("A trick has four cards, one from each player, so a fifth cannot join it."),
        "too-many": gettext_lazy("Nobody holds more than the ten cards that they were dealt."),
    }
    questions = {
        Fact.CONTRACT.value: gettext_lazy("That depends on the contract. Change the table to give it."),
        logic.TRUMP: gettext_lazy("Which suit is trumps?"),
        logic.LAST: gettext_lazy("Is this the last trick of the round?"),
        logic.BID: gettext_lazy("What is your team’s contract?"),
        logic.SUIT: gettext_lazy("Which king and knight?"),
        logic.TRUMPS: gettext_lazy("Is that the trump suit?"),
        logic.MOMENT: gettext_lazy("When is it announced?"),
        logic.EARLIER: gettext_lazy("How much ghna has your team announced already?"),
    }
    settled = {logic.MOMENT: gettext_lazy("The contract is high enough for this ghna.")}
    answers = {
        logic.LAST: YES_OR_NO,
        logic.TRUMPS: YES_OR_NO,
        logic.BID: {logic.THEIRS: gettext_lazy("The other team won the auction")},
        logic.EARLIER: {"0": gettext_lazy("None")},
        logic.MOMENT: {
            "won": gettext_lazy("Straight after a trick that my team won"),
            "lost": gettext_lazy("After a trick that the other team won"),
            "start": gettext_lazy("Before the first trick is over"),
            "led": gettext_lazy("We won a trick, but the next one has begun"),
            "second": gettext_lazy("We won a trick, and have announced another ghna on it"),
            "king": gettext_lazy("After its king was played"),
            "knight": gettext_lazy("After its knight was played"),
            "again": gettext_lazy("After announcing this same ghna before"),
        },
    }

    def __init__(self, title: LazyText = "") -> None:
        self.title = title

    def answer(self, case: ToutiCase, fact: str, value: str) -> Answer:
        if fact in (logic.TRUMP, logic.SUIT):
            label = capfirst(wording(TOUTI).suit(value))
            return Answer(value, label, PAIRS[value]) if fact == logic.SUIT else Answer(value, label, suit=value)
        if value.isdigit() and value == [each for each in logic.GHNA_FACTS[fact] if each.isdigit()][-1]:
            return Answer(value, _("%(number)d or more") % {"number": int(value)})
        return super().answer(case, fact, value)


class ToutiPhrases(Phrases[Position]):
    game = TOUTI
    conditions = {
        logic.LAST: {YES: gettext_lazy("If this is the last trick:"), NO: gettext_lazy("If it is not the last trick:")},
        logic.TRUMPS: {YES: gettext_lazy("If it is the trump suit:"), NO: gettext_lazy("If it is not the trump suit:")},
    }

    def condition(self, fact: str, values: Sequence[str]) -> str:
        if fact != logic.TRUMP:
            return super().condition(fact, values)
        words = wording(TOUTI)
        if len(others := [suit for suit in SUITS if suit not in values]) == 1:
            return _("If trumps are not %(suit)s:") % {"suit": words.suit(others[0])}
        return _("If trumps are %(suits)s:") % {"suits": listed(map(words.suit, values), "or")}

    def button(self, move: Move, names: Names) -> str:
        """There are seventeen bids to fit on a phone."""
        return move.args[0] if move.verb == "bid" else super().button(move, names)

    def in_verdict(self, move: Move) -> str:
        if move.verb == "bid":
            return _("bidding %(number)s") % {"number": move.args[0]}
        if move.verb == "ghna":
            return _("announcing the ghna of %(suit)s") % {"suit": wording(TOUTI).suit(move.args[0])}
        return str(VERBS.get(move.verb) or super().in_verdict(move))

    def news(self, position: Position) -> str:
        if position.trick or not position.tricks:
            return ""
        card = winning_card(position.tricks[-1].cards, position.trump)
        return _("The trick goes to %(card)s") % {"card": wording(TOUTI).cards([card])}


class TrickPhrases(ToutiPhrases):
    def names(self, case: ToutiCase, table: Table) -> Names:
        seat = case.seat
        return {
            seat: _("this player"),
            seat_after(seat): _("the opponent after you"),
            partner_of(seat): _("your partner"),
            seat_after(seat, -1): _("the opponent before you"),
            team_of(seat): pgettext("a team, in a ruling", "your team"),
            other_team(team_of(seat)): pgettext("a team, in a ruling", "the other team"),
        }

    def reasons(self, case: ToutiCase, tried: Attempt, ruling: Ruling, **blanks: str) -> tuple[Reason, ...]:
        """Having to beat in trumps is only a special case, and the general one needs no trumps named."""
        if case.is_open(logic.TRUMP) and ruling.clause is Refusal.MUST_BEAT_IN_TRUMPS:
            ruling = replace(ruling, clause=Refusal.MUST_BEAT)
        return super().reasons(case, tried, ruling)

    def caveat(self, case: ToutiCase) -> str:
        if not case.slot or case.moves or not case.position.trick:
            return ""
        return _(
            "This ruling is for the cards that you tapped. If you hold another of the suit led, or a trump, tap it too."
        )


class GhnaPhrases(ToutiPhrases):
    def names(self, case: ToutiCase, table: Table) -> Names:
        return {logic.VISITOR: _("this player"), logic.OPPONENT: _("an opponent")}


class AuctionPhrases(ToutiPhrases):
    def names(self, case: ToutiCase, table: Table) -> Names:
        """Numbered from the first to speak, so that nobody need say who dealt."""
        order = [seat_after(first_speaker(str(case.position.dealer)), place) for place in range(len(SEATS))]
        players = {seat: _("Player %(number)d") % {"number": place} for place, seat in enumerate(order, start=1)}
        return players | {team_of(order[0]): _("Players 1 and 3"), team_of(order[1]): _("Players 2 and 4")}


class ToutiDrawing(Drawing[Position]):
    has_unique_cards = True

    def typed_moves(self, position: Position) -> str:
        return "games/touti/referee/call.html" if position.turn and not position.trump else ""

    def trimmed(self, case: ToutiCase, position: Position, table: TableView) -> TableView | None:
        if case.subject is logic.WHOLE_TABLE:
            return table
        if case.subject is logic.GHNA:
            return None
        if case.subject is logic.ONE_TRICK:
            is_scored, has_trumps = case.position.contract is not None, not case.is_open(logic.TRUMP)
            facts = (fact for fact in table.facts if (has_trumps if fact.picture else is_scored or fact.icon))
            table = replace(table, facts=tuple(facts))
        others = tuple(replace(seat, count=None) for seat in table.others)
        return replace(table, others=others, viewer=replace(table.viewer, count=None))


REFEREE = RefereePart(
    [
        SubjectPage(subject, ToutiPrompts(title), phrases, ToutiDrawing())
        for subject, title, phrases in (
            (logic.ONE_TRICK, pgettext_lazy("what an argument is about", "A card"), TrickPhrases()),
            (logic.GHNA, pgettext_lazy("what an argument is about", "A ghna"), GhnaPhrases()),
            (logic.AUCTION, pgettext_lazy("what an argument is about", "The auction"), AuctionPhrases()),
            (logic.WHOLE_TABLE, "", ToutiPhrases()),
        )
    ]
)
