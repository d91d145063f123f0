"""Everything that the referee's templates show of a case."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from rules.agreement import HouseRule, house_rule
from rules.content import content
from rules.display import CardView, Control, Mark, RulingView, Spot, TableView, Zone, draw_card, draw_table, submit
from rules.display.rulings import rule_link
from rules.engine import UNKNOWN, AnyGame, Move
from rules.languages import LazyText, capfirst, colon
from rules.referee import explanations
from rules.referee.core import Verdict
from rules.referee.core.analysis import Analysis
from rules.referee.core.case import WHOLE, AnyCase, OpenFact
from rules.referee.core.taps import active_slot
from rules.referee.explanations import Explanation, Finding, Line, Offer
from rules.referee.part import Answer, Reason, capitalised, page_of
from rules.wording import Names, wording

CARDS_IN_A_TAB = 3
HELD = (Zone.HAND, Zone.UP, Zone.DOWN)

Context = dict[str, Any]


@dataclass(frozen=True)
class Keyboard:
    """What stays under the thumb: the parts of the table, the cards tapped into one of them, and the keys."""

    prompt: LazyText
    tap: str
    keys: str
    others: Sequence[Answer] = ()
    tabs: Sequence[Context] = ()
    tapped: Sequence[CardView] = ()
    is_open: bool = True


class RulingPage:
    def __init__(self, case: AnyCase) -> None:
        part = page_of(case)
        self.case, self.game, self.analysis = case, case.game, Analysis(case)
        self.prompts, self.phrases, self.drawing = part.prompts, part.phrases, part.drawing
        last = self.analysis.last_move
        self._last = explanations.explain(case, last) if last else None
        self._findings = explanations.findings_of(self.analysis)
        self._explanations = list(filter(None, (self._last, *(each.explanation for each in self._findings))))
        self.names: Names = self.phrases.names(case, self.analysis.plainest.table)

    @cached_property
    def headline(self) -> list[Line]:
        """Empty until there is something to rule on."""
        if self._last:
            return explanations.headline_of_last(self.analysis, self._last)
        if self.question:
            return [Line("question", str(self.question["text"]))]
        if self.analysis.is_turn_known and self.analysis.turn is None:
            return [Line("news", _("The round is over"))]
        return self.next_headline

    @property
    def next_headline(self) -> list[Line]:
        return explanations.headline_of_next(self.analysis, self._findings)

    @property
    def title(self) -> str:
        return " | ".join(line.text for line in self.headline)

    @cached_property
    def description(self) -> str:
        """The table, and then the reasons."""
        words, parts = wording(self.game), []
        for slot in self.case.slots if self.case.slot else ():
            given = words.suit(slot.suit) if slot.suit else words.cards(card for card in slot.cards if card != UNKNOWN)
            parts.append(given and f"{self.prompts.slots[slot.id][0]}{colon()} {given}.")
        for explanation in self._explanations[: 1 if self._last else 2]:
            told = (("", explanation.reasons), *explanation.branches)
            parts += (text for condition, reasons in told for text in (condition, *(each.text for each in reasons)))
        return " ".join(filter(None, parts))

    @cached_property
    def question(self) -> Context | None:
        return self._asked(self.analysis.question) if self.analysis.question else None

    @property
    def answered(self) -> list[Context]:
        facts = self.case.subject.unknowns.answered(self.case)
        return [self._asked(fact) | {"given": self.case.facts[fact.name]} for fact in facts]

    @cached_property
    def last(self) -> Context | None:
        if self._last is None:
            return None
        # The question below will settle which branch holds.
        shown = replace(self._last, branches=()) if self.question and self._last.reasons else self._last
        return self._explained(shown, self.analysis.last_move[-1].move.seat, is_made=True)

    @cached_property
    def findings(self) -> list[Context]:
        return [
            {
                "standing": "allowed" if finding.is_allowed else "barred",
                "cards": [self._offered(finding, offer) for offer in finding.offers if offer.cards],
                "buttons": [
                    (each.move, self._label(each.move, each.is_on_turn)) for each in finding.offers if not each.cards
                ],
                "explanation": self._explained(finding.explanation, finding.offers[0].move.seat),
            }
            for finding in self._findings
        ]

    @cached_property
    def marks(self) -> dict[str, Mark]:
        """Of the cards that the seat on turn might play. One allowed move is enough for a tick."""
        return {
            offer.cards[0]: _mark(finding)
            for finding in sorted(self._findings, key=lambda finding: finding.is_allowed)
            for offer in finding.offers
            if offer.move.verb == "play"
        }

    @property
    def whose_turn(self) -> str:
        """Empty where it goes without saying."""
        turn = self.analysis.turn
        if turn == self.case.seat:
            return _("Your turn") if self._last else ""
        return _("Next to act: %(seat)s") % {"seat": self._name(turn)} if turn else ""

    @cached_property
    def table(self) -> TableView | None:
        """The table at which play has arrived, with the cards of the seat on turn ready to tap."""
        case, played, turn = self.case, self.analysis.plainest, self.analysis.turn
        is_described = case.seat in self.names
        if not self.analysis.is_turn_known or (case.slot and is_described):
            return None
        just_played = played.last.move.args if played.last and played.last.verdict is Verdict.ALLOWED else ()

        def control(spot: Spot) -> Control | None:
            move = self.drawing.move_at(played.position, spot) if self._findings and spot.zone in HELD else None
            is_offered = move and move.seat == turn and UNKNOWN not in move.args
            return submit("move", str(move), move=str(move)) if is_offered else None

        def mark(spot: Spot) -> Mark | None:
            if spot.zone not in HELD:
                return Mark.PLAYED if spot.card in just_played else None
            is_in_play = spot.seat == turn and spot.zone is self.drawing.zone(played.position)
            return self.marks.get(spot.card) if is_in_play else None

        table = draw_table(
            self.game,
            played.position,
            viewer=case.seat or None,
            open_hands=True,
            open_down=True,
            controls=control,
            marks=mark,
            you=bool(case.seat) and not is_described,
            names={**self.names, case.seat: pgettext("a seat", "You")} if is_described else self.names,
            options=case.options,
        )
        return self.drawing.trimmed(case, played.position, table)

    @cached_property
    def keyboard(self) -> Keyboard | None:
        case, played, asked = self.case, self.analysis.plainest, self.question
        if case.slot:
            return self._describing()
        if asked and asked["fact"].keys:
            return Keyboard(asked["text"], "show", self._keys("show", asked["fact"].keys), asked["answers"])
        if not self.analysis.unseen_cards:
            return None
        turn, last = str(self.analysis.turn), played.last
        prompt = _("Playing another card? Tap it.") if turn == case.seat else _("Tap the card that %(seat)s plays.")
        keys = self._keys("play", self.analysis.unseen_cards, (), case.subject.next_moves.spent_cards(played.position))
        # It would cover the table, so it stays folded until the visitor has begun to play the others' cards with it.
        is_in_use = last is not None and last.move.verb == "play" and case.seat not in (turn, last.move.seat)
        is_open = is_in_use and case.subject.id != WHOLE
        return Keyboard(capitalised(prompt % {"seat": self._name(turn)}), "play", keys, is_open=is_open)

    @cached_property
    def typed_moves(self) -> str:
        return self.drawing.typed_moves(self.analysis.plainest.position)

    @property
    def seats(self) -> list[tuple[str, str]]:
        """Those that have a name keep the order of their names."""
        seats = self.game.seats(self.case.position)
        return [(seat, capfirst(self._name(seat))) for seat in dict.fromkeys((*self.names, *seats)) if seat in seats]

    @property
    def deciding_options(self) -> list[HouseRule]:
        """The house rules that would change this ruling."""
        return self._options([option for each in self._explanations for option in each.options])

    @cached_property
    def related(self) -> list[object]:
        clauses = (reason.clause for each in self._explanations for reason in each.all_reasons)
        return [content(self.game).faq[entry] for entry in explanations.related_questions(self.game, clauses)]

    @cached_property
    def history(self) -> list[str]:
        return [self._label(step.move, False) for step in self.analysis.plainest.steps if self.case.moves[1:]]

    @cached_property
    def caveat(self) -> str:
        return self.phrases.caveat(self.case) if self._explanations else ""

    def _name(self, seat: str) -> str:
        return wording(self.game).seat(seat, self.names)

    def _label(self, move: Move, is_on_turn: bool) -> str:
        label = self.phrases.button(move, self.names)
        return label if is_on_turn else capitalised(f"{self._name(move.seat)}{colon()} {label}")

    def _options(self, ids: Sequence[str]) -> list[HouseRule]:
        """Each as it reads when changed: a number is among them only where this table has changed it."""
        rules = self.case.scenario.rules
        return [
            house_rule(self.game, rules if option in rules else rules.switched(option), option)
            for option in self.game.options
            if option in ids
        ]

    def _asked(self, fact: OpenFact) -> Context:
        return {
            "fact": fact,
            "text": self.prompts.question(self.case, fact.name),
            "settled": self.prompts.settled.get(fact.name),
            "answers": [self.prompts.answer(self.case, fact.name, value) for value in fact.answers],
        }

    def _explained(self, explanation: Explanation, mover: str, *, is_made: bool = False) -> Context:
        """Once a move is made, each card that would have barred it can be tapped."""
        must_hold, cards = explanation.must_hold, explanation.proviso
        if mover == self.case.seat:
            proviso = _("As long as you hold these.") if must_hold else _("As long as you hold none of these.")
        else:
            proviso = (
                _("As long as %(seat)s holds these.") if must_hold else _("As long as %(seat)s holds none of these.")
            )
        return {
            "rulings": self._rulings(explanation.reasons),
            "branches": [(condition, self._rulings(reasons)) for condition, reasons in explanation.branches],
            "proviso": proviso % {"seat": self._name(mover)},
            "cards": cards,
            "buttons": self._keys("hold", cards) if is_made and not must_hold else "",
            "options": self._options(explanation.options),
        }

    def _rulings(self, reasons: Iterable[Reason]) -> list[RulingView]:
        book = content(self.game)
        return [
            RulingView(
                each.text,
                rule_link(self.game, each.clause.rule),
                book.basis(each.clause),
                book.source(each.clause),
                book.is_tables_rule(each.clause),
            )
            for each in reasons
        ]

    def _offered(self, finding: Finding, offer: Offer) -> CardView:
        hint = {"title": self._label(offer.move, True)} if offer.cards[0] == UNKNOWN else {}
        control = submit("move", str(offer.move), move=str(offer.move), attrs=hint)
        return replace(
            draw_card(self.game, offer.cards[0], control=control, mark=_mark(finding)), copies=len(offer.cards)
        )

    def _keys(self, tap: str, cards: Iterable[str], pressed: Iterable[str] = (), spent: Iterable[str] = ()) -> str:
        """A pressed card is in the slot being described; a spent one lies elsewhere on the table."""
        states = dict.fromkeys(spent, ("data-spent", "")) | dict.fromkeys(pressed, ("aria-pressed", "true"))
        language = get_language()
        return mark_safe("".join(_key(language, self.game, tap, card, states.get(card)) for card in cards))  # noqa: S308

    def _describing(self) -> Keyboard:
        case, slots, active = self.case, self.case.slots, active_slot(self.case)
        states = (
            (active.cards, [card for slot in slots for card in slot.cards]) if self.drawing.has_unique_cards else ()
        )
        tabs = [
            {
                "slot": slot,
                "label": self.prompts.slots[slot.id][0],
                "cards": slot.cards[-CARDS_IN_A_TAB:],
                "more": len(slot.cards[:-CARDS_IN_A_TAB]),
                "suit": slot.suit and wording(self.game).suit(slot.suit),
            }
            for slot in slots
        ]
        tapped = []
        for index, card in enumerate(active.cards):
            control = submit("remove", str(index), attrs={"title": _("Take it away")})
            view = draw_card(
                self.game, card, control=control, mark=self.marks.get(card) if active.is_playable else None
            )
            tapped.append(replace(view, note=str(self.prompts.notes.get(active.notes.get(index, ""), ""))))
        others = [self.prompts.answer(case, active.id, value) for value in active.others]
        return Keyboard(
            self.prompts.prompt(case, active.id), "add", self._keys("add", active.keys, *states), others, tabs, tapped
        )


def _mark(finding: Finding) -> Mark:
    return Mark.PLAYABLE if finding.is_allowed else Mark.BARRED


@lru_cache(maxsize=2048)
def _key(_language: str, game: AnyGame, tap: str, card: str, state: tuple[str, str] | None) -> str:
    """Kept, because drawing the same forty keys again is a third of the cost of a tap."""
    view = draw_card(game, card, control=submit(tap, card, attrs=dict([state] if state else [])))
    return render_to_string("referee/keyboard.html#key", {"view": view})
