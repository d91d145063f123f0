"""Dunya Dawwara's figures."""

from dataclasses import dataclass

from django.utils.translation import pgettext

from rules.content import Basis, content
from rules.display import Mark, draw_cards
from rules.display.rulings import RuleLink, rule_link
from rules.engine import UNKNOWN, Accepted, Move, Refused, Ruling
from rules.engine.dunya import DUNYA, Aim, Player, Position
from rules.engine.dunya.cards import ANSWERS, DRAWS, GIFT, LIMITS, REQUESTS, count, is_luck
from rules.engine.dunya.clauses import Event, Refusal
from rules.engine.dunya.pile import requirement
from rules.reading.figures import ReadingPart
from rules.wording import wording

REPLIES = (*ANSWERS, next(iter(DRAWS)))
SPARE = "9"
LIMIT_SET = dict(zip(LIMITS, (Event.FIVE_OR_LESS_SET, Event.SIX_OR_MORE_SET), strict=True))


@dataclass(frozen=True)
class Cell:
    """What one card does when it is played in reply to another."""

    works: bool
    outcome: str
    rule: RuleLink
    basis: Basis


def _facing(card: str, reply: str) -> Position:
    """A has played `card` at B, who holds `reply`."""
    players = (Player("A", (card, SPARE, SPARE)), Player("B", (reply, SPARE)))
    outcome = DUNYA.apply(Position(players, "A", pile=(SPARE,)), Move("A", "play", (card,)))
    assert isinstance(outcome, Accepted)
    if isinstance(outcome.position.pending, Aim):
        outcome = DUNYA.apply(outcome.position, Move("A", "target", ("B", SPARE) if card == GIFT else ("B",)))
        assert isinstance(outcome, Accepted)
    return outcome.position


def _cell(works: bool, outcome: str, ruling: Ruling) -> Cell:
    return Cell(works, outcome, rule_link(DUNYA, ruling.rule), content(DUNYA).basis(ruling.clause))


def reply_to(card: str, reply: str) -> Cell:
    before = _facing(card, reply)
    outcome = DUNYA.apply(before, Move("B", "play", (reply,)))
    if isinstance(outcome, Refused):
        # The engine cites the request that is waiting, but every such cell rests on one ruling: which cards answer.
        is_beside_the_point = reply not in ANSWERS and card not in DRAWS
        ruling = Ruling(Refusal.NOT_AN_ANSWER, "B") if is_beside_the_point else outcome.ruling
        return _cell(False, pgettext("answer grid", "Not allowed"), ruling)
    assert isinstance(outcome, Accepted)
    after = outcome.position
    if before.request:
        words = pgettext("answer grid", "Sends it back") if after.request else pgettext("answer grid", "Cancels it")
        return _cell(True, words, outcome.events[0])
    binding = requirement(after.pile)
    stays = bool(binding and binding.card == card)
    words = pgettext("answer grid", "The limit stays") if stays else pgettext("answer grid", "Cancels it")
    about_limit = (event for event in outcome.events if event.against == card)
    return _cell(not stays, words, next(about_limit, Ruling(LIMIT_SET[card], "A")))


def answers() -> dict[str, object]:
    rows = [
        (card, wording(DUNYA).card(card), [reply_to(card, reply) for reply in REPLIES]) for card in REQUESTS + LIMITS
    ]
    return {"replies": REPLIES, "rows": rows}


def zones() -> dict[str, object]:
    return {"hand": ("3", "8", "8", "deny"), "up": ("5", "11", "16", "stop"), "down": (UNKNOWN,) * 4}


def climb() -> dict[str, object]:
    pile, hand = ("4", "7"), ("3", "7", "12")
    position = Position((Player("A", hand), Player("B", (SPARE,))), "A", pile=pile)
    marks = {
        card: Mark.PLAYABLE if DUNYA.allows(position, Move("A", "play", (card,))) else Mark.BARRED for card in hand
    }
    return {"pile": pile, "hand": draw_cards(DUNYA, hand, marks=marks)}


def luck_cards() -> dict[str, object]:
    return {"sample": ("draw2", "reflect", "give-pile", "infinity")}


def leftovers() -> dict[str, object]:
    left = ("5", "12", "stop")
    return {"left": [(card, count([card])) for card in left], "total": count(left)}


READING = ReadingPart(
    cover=("7", "16", "draw2", "reflect"),
    figures={"answers": answers, "climb": climb, "leftovers": leftovers, "luck-cards": luck_cards, "zones": zones},
    card_grid=tuple(filter(is_luck, DUNYA.cards)),
    below_deck=("answers",),
    in_summary=("answers",),
)
