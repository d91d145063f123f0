from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.display import Spot, Zone
from rules.engine import Move, Step
from rules.engine.dunya import DUNYA, Aim, Event, ExtraPlay, Pick, Position, Request, TablePlay
from rules.engine.dunya.cards import GIFT
from rules.engine.dunya.position import SEATS
from rules.wording import card_count, wording
from tutorials.games.dunya.coach import THOUGHTS
from tutorials.practice.part import Button, PracticePart


class DunyaPractice(PracticePart[Position]):
    game = DUNYA
    learner = first_dealer = SEATS[0]
    seating = SEATS
    usual_players = 4
    endings = (Event.ROUND_WON.rule, Event.STALEMATE.rule)
    thoughts = THOUGHTS
    points_name = gettext_lazy("Penalty points")
    points_meaning = gettext_lazy("Cards left over count against you. The lowest total wins.")
    notes_label = gettext_lazy("What luck cards do")

    def prompt(self, view: Position, legal: Sequence[Move]) -> str:
        match view.pending:
            case Request(card):
                about = {"card": wording(DUNYA).cards([card])}
                if len(legal) == 1:
                    return _("%(card)s is aimed at you, and you have no answer to it.") % about
                return _("%(card)s is aimed at you. Tap a card to answer it, or accept.") % about
            case Aim(card):
                return _("Tap the card that you want to give away.") if card == GIFT else _("Who takes the pile?")
            case Pick():
                return _("You pick one of the next player’s cards, unseen.")
            case TablePlay() if len(legal) == 1:
                return _("None of your table cards can be played now.")
            case ExtraPlay() if len(legal) == 1:
                return _("You have no card to make an extra play with.")
            case TablePlay():
                return _("You may play one of your table cards now.")
            case ExtraPlay():
                return _("You may make one more play.")
            case _ if [move.verb for move in legal] == ["take"]:
                return _("You cannot play a card now: take the pile.")
            case _:
                is_blind = any(move.verb == "flip" for move in legal)
                return _("Your turn: turn over a face-down card.") if is_blind else _("Your turn: tap a card.")

    def card_moves(self, view: Position, spot: Spot, attempts: Sequence[Move]) -> Sequence[Move]:
        if view.pending == Aim(GIFT) and view.turn == self.learner and spot.zone is Zone.HAND:
            gifts = [move for move in attempts if spot.card in self.cards_of(move)]
            return gifts or [Move(self.learner, "play", (spot.card,))]
        is_in_zone = spot.zone.value == view.zone_of(self.learner).value
        if spot.zone is Zone.DOWN:
            return [Move(self.learner, "flip", (str(spot.index),))] if is_in_zone else []
        # A move names a card and not where it lies, so a tap outside the zone must not play its twin inside.
        if not is_in_zone and spot.card in view.zone_cards(self.learner):
            return []
        plays = [move for move in attempts if move.verb == "play" and spot.card in move.args]
        return plays or [Move(self.learner, "play", (spot.card,))]

    def buttons(self, view: Position, attempts: Sequence[Move], legal: Sequence[Move]) -> Sequence[Button]:
        if isinstance(view.pending, Pick) and legal:
            return [Button(legal[0], self.label(legal[0]), is_primary=True)]
        moves = [move for move in attempts if move.verb != "flip" and not self.cards_of(move)]
        return [
            Button(move, self.label(move), is_primary=[move] == list(legal))
            for move in moves
            if view.pile or move.verb != "take"
        ]

    def has_just_landed(self, spot: Spot, step: Step[Position]) -> bool:
        cards = step.events[0].cards if step.events else ()
        return spot.zone is Zone.PILE and spot.card in cards and spot.index >= len(step.position.pile) - len(cards)

    def label(self, move: Move) -> str:
        if self.is_left_to_chance(move):
            return _("Pick a card at random")
        if len(cards := self.cards_of(move)) > 1:
            return _("Play %(count)s numbered %(number)s") % {"count": card_count(len(cards)), "number": cards[0]}
        return super().label(move)

    def which_way(self, view: Position) -> str:
        return _("Who gets it?") if isinstance(view.pending, Aim) else _("How many will you play?")

    def way_label(self, move: Move) -> str:
        return wording(DUNYA).seat(move.args[0], self.people) if move.verb == "target" else card_count(len(move.args))

    def cards_of(self, move: Move) -> Sequence[str]:
        return move.args[1:] if move.verb == "target" else super().cards_of(move)

    def confided(self, before: Position, step: Step[Position]) -> str:
        if not any(event.clause is Event.GIFT_TAKEN and event.seat == self.learner for event in step.events):
            return ""
        gift = Counter(step.position.player(self.learner).hand) - Counter(before.player(self.learner).hand)
        return _("The gift is %(card)s.") % {"card": wording(DUNYA).cards(gift)}

    def is_left_to_chance(self, move: Move) -> bool:
        return move.verb == "pick"
