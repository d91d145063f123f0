from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from rules.display import Mark, Spot, Zone, draw_card
from rules.engine import Move, Options, Step
from rules.engine.touti import TOUTI, Event, Phase, Position
from rules.engine.touti.cards import SUITS
from rules.engine.touti.seats import SEATS, other_team, partner_of, seat_after, team_of
from rules.languages import capfirst
from rules.players import Decision, Reason
from rules.players.touti import mistakes
from rules.players.touti.judge import advise
from rules.players.touti.lapses import Lapse
from rules.wording import wording
from tutorials.games.touti.coach import THOUGHTS
from tutorials.practice.part import Button, PracticePart

BIDS_IN_VIEW = 3


class ToutiPractice(PracticePart[Position]):
    game = TOUTI
    learner = "S"
    seating = ("S", "N", "W", "E")
    first_dealer = seat_after(learner, -1)
    usual_players = len(SEATS)
    endings = (Event.ALL_PASSED.rule, Event.CONTRACT_MADE.rule)
    thoughts = THOUGHTS
    level_names = {1: gettext_lazy("Beginners"), 2: gettext_lazy("Card counters")}
    guide_numbers = dict(mistakes.NUMBER_IN_GUIDE.items())
    guide_tips = {
        Lapse.BID_OUT_OF_REACH: "open-with-care",
        Lapse.OVERBID: "open-with-care",
        Lapse.SHORT_TRUMPS: "longest-suit",
    }
    verbs_out_of_turn = ("signal", "ghna")
    keeps_rounds = True
    extras = "games/touti/practice/extras.html"

    def prompt(self, view: Position, legal: Sequence[Move]) -> str:
        verbs = {move.verb for move in legal}
        if "signal" in verbs:
            return _("Do you hold an ace? You may tell your partner.")
        if "ghna" in verbs:
            return _("You may announce a ghna before the next card is led.")
        if view.turn != self.learner:
            return _("You have no ghna to announce. You are asked anyway, so that the wait gives nothing away.")
        if view.phase is Phase.AUCTION:
            return _("How many points can your team take? Bid or pass.")
        if view.phase is Phase.TRUMP:
            return _("Choose the trump suit.")
        return _("Your turn: tap a card.") if view.trick else _("Your lead: tap any card.")

    def card_moves(self, view: Position, spot: Spot, attempts: Sequence[Move]) -> Sequence[Move]:
        return [Move(self.learner, "play", (spot.card,))] if view.trump and spot.zone is Zone.HAND else []

    def buttons(self, view: Position, attempts: Sequence[Move], legal: Sequence[Move]) -> Sequence[Button]:
        """A ghna is offered between tricks even when it would be refused, so that the learner can find out why."""
        bids = [move for move in legal if move.verb == "bid"]
        announced = {ghna.suit for ghna in view.ghnas}
        pairs = [move for move in attempts if move.verb == "ghna" and move.args[0] not in announced and not view.trick]
        trumps = [move for move in legal if move.verb == "trump"]
        return [
            *(Button(move, move.args[0], is_folded=place >= BIDS_IN_VIEW) for place, move in enumerate(bids)),
            *(Button(move, self.label(move)) for move in legal if move.verb in ("pass", "signal")),
            *(Button(move, capfirst(wording(TOUTI).suit(move.args[0])), suit=move.args[0]) for move in trumps),
            *(Button(move, self.label(move), is_primary=True, suit=move.args[0]) for move in pairs),
        ]

    def has_just_landed(self, spot: Spot, step: Step[Position]) -> bool:
        return spot.zone is Zone.TRICK and spot.card in step.move.args

    def names(self) -> Mapping[str, str]:
        partner, team = partner_of(self.learner), team_of(self.learner)
        return {
            **self.people,
            partner: _("%(name)s (your partner)") % {"name": wording(TOUTI).seat(partner, self.people)},
            team: pgettext("a team", "Us"),
            other_team(team): pgettext("a team", "Them"),
        }

    def moves_out_of_turn(self, seat: str) -> Sequence[Move]:
        return [Move(seat, "signal", ("lass",)), *(Move(seat, "ghna", (suit,)) for suit in SUITS)]

    def waiting_for_chance(self, view: Position) -> str:
        if view.phase is Phase.AUCTION:
            return _("Waiting for %(name)s: whoever passes is asked about lass.")
        return _("Waiting for %(name)s, who is asked about a ghna with any hand.")

    def advice(self, view: Position, options: Options) -> Decision | None:
        return advise(view, self.learner, options)

    def mistake_in(self, view: Position, move: Move | None, options: Options) -> Reason | None:
        return mistakes.warning(view, self.learner, move, options)

    def extra_context(self, view: Position) -> Mapping[str, object]:
        if not view.tricks:
            return {}
        trick = view.tricks[-1]
        marks = {trick.winner(view.trump): Mark.HIGHLIGHTED}
        cards = [
            (wording(TOUTI).seat(seat, self.people), draw_card(TOUTI, card, mark=marks.get(seat)))
            for seat, card in trick.plays
        ]
        return {"last_trick": cards}


PRACTICE = ToutiPractice()
