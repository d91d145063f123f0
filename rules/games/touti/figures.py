"""Touti's figures."""

from dataclasses import dataclass, replace
from random import Random

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rules.display import Fact, Mark, RowView, draw_cards, draw_table
from rules.display.model import Label
from rules.display.painter import picture
from rules.engine import NO_OPTIONS, Options
from rules.engine.touti import TOUTI, ToutiRules
from rules.engine.touti.cards import DECK, POINTS, RANKS, SUITS, card_of, suit_of
from rules.engine.touti.duties import Duty, playable
from rules.engine.touti.score import CARD_POINTS, LAST_TRICK
from rules.engine.touti.seats import SEATS
from rules.engine.touti.tricks import DUTY_MET
from rules.languages import capfirst
from rules.reading.figures import ReadingPart
from rules.wording import wording

TRUMP = "o"

# Under each question, tricks and hands that show its duties. The engine says which duty binds, and which cards meet it.
DUTY_CASES = (
    (
        gettext_lazy("Do you hold the suit led? Then play it."),
        (("12c", "3c 5c 7o"), ("1c", "10c 5c 7o"), ("12c 4o", "3c 5c 7o")),
    ),
    (
        gettext_lazy("None of that suit? Then play a trump."),
        (("12c", "7o 2o 1e"), ("12c 5o", "7o 2o 1e"), ("12c 3o", "7o 2o 1e")),
    ),
    (gettext_lazy("No trump either?"), (("12c", "1e 4e 6b"),)),
)
DUTY_WORDS = {
    Duty.BEAT: gettext_lazy("Go higher if you can"),
    Duty.FOLLOW: gettext_lazy("Nothing higher? Any card of the suit"),
    Duty.FOLLOW_TRUMPED: gettext_lazy("Already trumped? Any card of the suit"),
    Duty.TRUMP: gettext_lazy("First to trump? Any trump"),
    Duty.OVERTRUMP: gettext_lazy("Top an earlier trump if you can"),
    Duty.UNDERTRUMP: gettext_lazy("Cannot top it? Still a trump"),
    Duty.FREE: gettext_lazy("Cannot top it? Any card, at your table"),
    Duty.DISCARD: gettext_lazy("Play any card"),
}


@dataclass(frozen=True)
class DutyCase:
    title: str
    rule: str
    trick: tuple[str, ...]
    hand: RowView


def _duty_case(trick: tuple[str, ...], hand: tuple[str, ...], rules: Options = NO_OPTIONS) -> DutyCase:
    duty, allowed = playable(hand, trick, TRUMP, ToutiRules.of(rules))
    marks = {card: Mark.PLAYABLE if card in allowed else Mark.BARRED for card in hand}
    return DutyCase(str(DUTY_WORDS[duty]), DUTY_MET[duty].rule, trick, draw_cards(TOUTI, hand, marks=marks))


def duties(rules: Options) -> dict[str, object]:
    questions = [
        (question, [_duty_case(tuple(trick.split()), tuple(hand.split()), rules) for trick, hand in cases])
        for question, cases in DUTY_CASES
    ]
    return {"questions": questions, "trump": TRUMP, "trump_name": wording(TOUTI).suit(TRUMP)}


def first_duties() -> dict[str, object]:
    """The three duties that a beginner needs, one case each."""
    cases = (
        (_("Have the suit led? Play it, higher if you can"), ("12c",), ("3c", "5c")),
        (_("None? Play a trump"), ("12c",), ("2o", "1e")),
        (_("No trump either? Play any card"), ("12c",), ("1e", "6b")),
    )
    shown = [replace(_duty_case(trick, hand), title=title) for title, trick, hand in cases]
    return {"cases": shown, "trump": TRUMP, "trump_name": wording(TOUTI).suit(TRUMP)}


def worked_score() -> dict[str, object]:
    """The count of the guide's worked round."""
    cards = 85
    return {"cards": cards, "last_trick": LAST_TRICK, "total": cards + LAST_TRICK, "bid": 90}


def card_table() -> dict[str, object]:
    cards = [card_of(rank, SUITS[0]) for rank in RANKS]
    return {
        "ranks": [(card, POINTS[card]) for card in cards],
        "card_points": CARD_POINTS,
        "last_trick": LAST_TRICK,
        "total": CARD_POINTS + LAST_TRICK,
    }


def suits() -> dict[str, object]:
    name = wording(TOUTI).suit
    return {"suits": [(suit, capfirst(name(suit)), [card for card in DECK if suit_of(card) == suit]) for suit in SUITS]}


def teams() -> dict[str, object]:
    """The seats after the deal, with the suits above them. Your own hand is a count too: the auction shows it."""
    deal = TOUTI.deal(Random(0), len(SEATS), "W")
    table = draw_table(TOUTI, deal, viewer="S", you=True, names={"N": _("Your partner")}, hide={Fact.TURN})
    signs = tuple(Label(wording(TOUTI).suit(suit), picture=picture(TOUTI, suit), strong=True) for suit in SUITS)
    you = replace(table.viewer, groups=(), count=len(deal.hand("S")))
    return {"table": replace(table, facts=signs, headline=None, viewer=you)}


READING = ReadingPart(
    cover=("10b", "11e", "12c", "1o"),
    figures={
        "card-table": card_table,
        "first-duties": first_duties,
        "worked-score": worked_score,
        "suits": suits,
        "teams": teams,
    },
    ruled_figures={"duties": duties},
    above_deck=("card-table", "suits"),
    in_summary=("card-table", "duties"),
)
