"""Dunya Dawwara's part of the referee: the words and drawing that go with its `logic`."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext, pgettext_lazy

from rules.display import Spot, TableView, Zone
from rules.engine import UNKNOWN, Fact, Move, Ruling
from rules.engine.dunya import DUNYA, Event, Pick, Position
from rules.engine.dunya.game import TAKINGS
from rules.engine.dunya.pile import requirement
from rules.games.dunya.referee import logic
from rules.games.dunya.referee.logic import AFTER_VISITOR, BEFORE_VISITOR, VISITOR, DunyaCase, Table
from rules.languages import LazyText, capfirst
from rules.referee.core import Attempt
from rules.referee.core.case import NO, YES
from rules.referee.part import Answer, Drawing, Phrases, Prompts, Reason, RefereePart, SubjectPage, page_of
from rules.wording import Names, wording

COUNT_THE_PILE = (*TAKINGS, Event.TOOK_PILE_REASON_UNSEEN, Event.PILE_GIVEN)
UNDER_IT, NOTHING_UNDER_IT = gettext_lazy("What lies under the luck card?"), gettext_lazy("Nothing under it")
NEAREST_THE_BOTTOM = gettext_lazy("Which number is nearest the bottom of the pile?")
VERBS = {
    "take": gettext_lazy("taking the pile"),
    "accept": gettext_lazy("accepting the request"),
    "pass": gettext_lazy("playing no more"),
    "flip": gettext_lazy("turning over a face-down card"),
    "pick": gettext_lazy("picking a card at random"),
}
BLIND = {"flip": gettext_lazy("Turn over a face-down card"), "pick": gettext_lazy("Pick a card at random")}
ROLES = {
    "sender": gettext_lazy("the player who sent it"),
    "after-sender": gettext_lazy("the player after the sender"),
    "target": gettext_lazy("the player that you aimed it at"),
}


class TablePrompts(Prompts[Position]):
    slots = {
        logic.PILE: (pgettext_lazy("table", "Pile"), gettext_lazy("Tap the card on top of the pile.")),
        logic.REQUEST: (
            gettext_lazy("Aimed at you"),
            gettext_lazy("Tap the request aimed at you. If it was sent back, tap the pile first."),
        ),
        logic.HAND: (gettext_lazy("Your cards"), gettext_lazy("Tap the cards in your hand.")),
        logic.TABLE: (gettext_lazy("Table cards"), gettext_lazy("Tap your table cards, if they matter here.")),
    }
    notes = {logic.FACE_DOWN: pgettext_lazy("a table card", "down")}
    impossible = {
        "too-many": gettext_lazy("That is more cards than any deck has."),
        "not-on-pile": gettext_lazy("That card never lies on the pile: it leaves the game. Is it aimed at you?"),
        "nothing-to-give": gettext_lazy("With an empty pile there is nothing to give, so no request is made."),
    }
    questions = {
        Fact.PILE_TOP.value: UNDER_IT,
        Fact.PILE_BOTTOM.value: NEAREST_THE_BOTTOM,
        Fact.CARD.value: gettext_lazy("Which card did it turn out to be?"),
        logic.TOP: UNDER_IT,
        logic.LIFTED: NEAREST_THE_BOTTOM,
        logic.RETURNED: gettext_lazy("Did you play this request first, and get it back?"),
        logic.SENDER: gettext_lazy("Who aimed the request at you?"),
        logic.PLAYERS: gettext_lazy("How many are playing?"),
        logic.REST: gettext_lazy("Do you have any cards besides these?"),
        logic.TAKEN: gettext_lazy("You took the pile. Which cards do you hold now?"),
    }
    answers = {
        Fact.PILE_TOP.value: {"": NOTHING_UNDER_IT},
        Fact.PILE_BOTTOM.value: {"": gettext_lazy("No other number")},
        logic.TABLE: {logic.FACE_DOWN: gettext_lazy("A face-down card")},
        logic.LIFTED: {logic.NONE: gettext_lazy("No number")},
        logic.RETURNED: {YES: gettext_lazy("Yes"), NO: gettext_lazy("No")},
        logic.TAKEN: {logic.AGAIN: gettext_lazy("Tap the table as it is now")},
        logic.PENDING: {
            "extra": gettext_lazy("Whoever just answered the request"),
            "table": gettext_lazy("Whoever just played that card"),
            "pick": gettext_lazy("No, I played it and now pick a card"),
            "gift": gettext_lazy("No, I played it and now give a card"),
        },
        logic.REST: {
            "hand": gettext_lazy("More in my hand"),
            "up": gettext_lazy("Face-up cards on the table"),
            "down": gettext_lazy("Only face-down cards"),
            logic.NONE: gettext_lazy("None at all"),
        },
    }

    def prompt(self, case: DunyaCase, slot: str) -> LazyText:
        pile = case.position.pile
        if slot == logic.HAND and case.position.gift_in_transit(case.seat):
            return _("Tap the cards in your hand, but not the one that you gave.")
        if slot != logic.PILE or pile[-1:] == (UNKNOWN,):
            return super().prompt(case, slot)
        if not pile:
            return _("The pile is empty.")
        return _("And under it?") if requirement(pile, case.options) is None else _("The next card goes on top.")

    def question(self, case: DunyaCase, fact: str) -> LazyText:
        pile, request = case.position.pile, case.position.request
        if fact == logic.PENDING:
            card = wording(DUNYA).cards(logic.last_luck(pile)[:1])
            may_be_aimed = YES in logic.pendings_of(case)
            return _("Is %(card)s aimed at you now?") % {"card": card} if may_be_aimed else _("Who is to play?")
        if fact == logic.TOP and pile == (UNKNOWN,):
            return _("What was on top of the pile to begin with?") if case.moves else _("What is on top of the pile?")
        if fact == logic.SENDER and request and request.by == case.seat:
            return _("Who did you aim it at?")
        return super().question(case, fact)

    def answer(self, case: DunyaCase, fact: str, value: str) -> Answer:
        if value == logic.NOTHING:
            return Answer(value, NOTHING_UNDER_IT if set(case.position.pile) - {UNKNOWN} else _("Empty pile"))
        if fact == logic.SENDER:
            names = page_of(case).phrases.names(case, Table(case.position))
            return Answer(value, capfirst(names.get(value) or wording(DUNYA).seat(value)))
        if fact == logic.PENDING and YES in logic.pendings_of(case):
            labels = {YES: _("Yes"), "extra": _("No, I sent it back and they drew"), NO: _("No, that is over")}
            return Answer(value, labels.get(value) or self.answers[fact][value])
        if fact == logic.PENDING and value == NO:
            return Answer(value, _("The next player: that is over"))
        return super().answer(case, fact, value)


class TurnPrompts(TablePrompts):
    title = pgettext_lazy("what an argument is about", "A turn")


class TablePhrases(Phrases[Position]):
    game = DUNYA
    foreseen = {
        "flip": (Event.FLIPPED, Event.FLIP_FAILED),
        "pick": (Event.PICKED, Event.PICK_FAILED),
        "play": (Event.LUCK_PLAYED, Event.LIFTED),  # only `bottom-up` is allowed before its effect is known
    }
    conditions = {
        logic.RETURNED: {YES: gettext_lazy("If you played it first:"), NO: gettext_lazy("If someone else played it:")},
        logic.SENDER: {
            logic.BEFORE: gettext_lazy("If it came from the player before you:"),
            logic.ANOTHER: gettext_lazy("If it came from someone else:"),
            logic.AFTER: gettext_lazy("If you aimed it at the player after you:"),
            logic.ELSEWHERE: gettext_lazy("If you aimed it at someone else:"),
            "": gettext_lazy("If no request is aimed at you:"),
        },
        logic.TOP: {
            logic.NOTHING: gettext_lazy("If the pile is empty:"),
            logic.SOMETHING: gettext_lazy("If there are cards on the pile:"),
        },
    }

    def names(self, case: DunyaCase, table: Table) -> Names:
        return {seat: str(ROLES[role]) for seat, role in table.roles.items()}

    def condition(self, fact: str, values: Sequence[str]) -> str:
        if fact == logic.REST:
            has_none = logic.NONE in values
            return _("If you have no other cards at all:") if has_none else _("If you still have table cards:")
        if fact == logic.PENDING:
            if YES in values:
                return _("If the request is aimed at you:")
            return _("If this is an ordinary turn:") if NO in values else _("If you have just played:")
        return super().condition(fact, values)

    def button(self, move: Move, names: Names) -> str:
        """Nobody at a real table numbers the cards."""
        return str(BLIND.get(move.verb) or super().button(move, names))

    def in_verdict(self, move: Move) -> str:
        if move.verb == "target":
            return _("giving a card") if move.args[1:] else _("giving the pile away")
        return str(VERBS.get(move.verb) or super().in_verdict(move))


class TurnPhrases(TablePhrases):
    def names(self, case: DunyaCase, table: Table) -> Names:
        _before, _visitor, *after = case.position.seats
        names = {seat: _("player %(number)d after you") % {"number": n} for n, seat in enumerate(after, start=1)}
        names |= {VISITOR: _("this player"), BEFORE_VISITOR: _("the other player")}
        if after:
            names |= {BEFORE_VISITOR: _("the player before you"), AFTER_VISITOR: _("the player after you")}
        return {**names, **super().names(case, table)}

    def reasons(self, case: DunyaCase, tried: Attempt, ruling: Ruling, **blanks: str) -> tuple[Reason, ...]:
        if ruling.clause in COUNT_THE_PILE and UNKNOWN in tried.position.pile:
            return super().reasons(case, tried, ruling, count=_("all of it"))
        short = Reason(_("If the stock has fewer, only what is left is drawn."), Event.DREW_SHORT)
        return super().reasons(case, tried, ruling) + ((short,) if ruling.clause is Event.DREW else ())

    def caveat(self, case: DunyaCase) -> str:
        if case.slot:
            return _(
                "This ruling is for the cards that you tapped. If you hold another that could be played, tap it too."
            )
        return _("This holds while the other players still have cards, in hand and on the table.")


class TableDrawing(Drawing[Position]):
    def zone(self, position: Position) -> Zone:
        return Zone(position.zone_of(str(position.turn)).value)

    def move_at(self, position: Position, spot: Spot) -> Move | None:
        if position.turn and isinstance(position.pending, Pick):
            owner = position.seat_after(position.turn)
            is_in_zone = spot.seat == owner and spot.zone == position.zone_of(owner).value
            return Move(position.turn, "pick", (str(spot.index),)) if is_in_zone else None
        if spot.seat and spot.zone is Zone.DOWN:
            return Move(spot.seat, "flip", (str(spot.index),))
        return super().move_at(position, spot)


class TurnDrawing(TableDrawing):
    def trimmed(self, case: DunyaCase, position: Position, table: TableView) -> TableView | None:
        is_counted = not (case.is_open(logic.PLAYERS) or case.is_open(logic.SENDER))
        others = (
            replace(seat, count=None, groups=()) for seat in table.others if is_counted or seat.id == position.turn
        )
        pile = (group for group in table.centre if group.zone is Zone.PILE)
        return replace(
            table,
            others=tuple(others),
            viewer=replace(table.viewer, count=None),
            centre=tuple(replace(group, label=pgettext("table", "Pile")) for group in pile),
            folded=None,
        )


REFEREE = RefereePart(
    (
        SubjectPage(logic.TURN, TurnPrompts(), TurnPhrases(), TurnDrawing()),
        SubjectPage(logic.CHANGED_TABLE, TablePrompts(), TablePhrases(), TableDrawing()),
        SubjectPage(logic.WHOLE_TABLE, TablePrompts(), TablePhrases(), TableDrawing()),
    )
)
