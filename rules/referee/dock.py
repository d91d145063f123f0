"""What stays under the thumb: the parts of the table, the cards given for one of them, and the keyboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.display import Mark
from rules.referee import pieces
from rules.referee.case import WHOLE
from rules.referee.claims import capitalised
from rules.referee.findings import Finding
from rules.referee.hearing import Hearing
from rules.referee.topic import Answer, Slot
from rules.wording import wording

IN_A_TAB = 3


@dataclass(frozen=True, slots=True)
class Tab:
    slot: Slot
    cards: str
    more: int
    is_active: bool
    suit: str


@dataclass(frozen=True, slots=True)
class Dock:
    prompt: str
    action: str
    keys: str
    others: tuple[Answer, ...] = ()
    tabs: tuple[Tab, ...] = ()
    tray: str = ""
    is_open: bool = True


def dock_of(hearing: Hearing, findings: Sequence[Finding]) -> Dock | None:
    case, question = hearing.case, hearing.question
    if case.slot:
        return _describing(hearing, findings)
    if question and question.keys:
        return Dock(str(question.text), "show", pieces.keys(case.game, "show", question.keys), question.answers)
    return _playing(hearing) if hearing.unseen_cards else None


def marks_of(findings: Sequence[Finding]) -> dict[str, Mark]:
    """Of the cards that the seat on turn might play. One allowed move is enough for a tick."""
    return {
        offer.cards[0]: Mark.PLAYABLE if finding.is_allowed else Mark.BARRED
        for finding in sorted(findings, key=lambda finding: finding.is_allowed)
        for offer in finding.offers
        if offer.cards and offer.move.verb == "play"
    }


def _describing(hearing: Hearing, findings: Sequence[Finding]) -> Dock:
    game, slots = hearing.case.game, hearing.topic.slots(hearing.case)
    active = next(slot for slot in slots if slot.id == hearing.case.slot)
    given = [card for slot in slots for card in slot.cards]
    states = (active.cards, given) if hearing.topic.has_unique_cards else ()
    tabs = (
        Tab(
            slot,
            pieces.plain(game, slot.cards[-IN_A_TAB:]),
            len(slot.cards[:-IN_A_TAB]),
            slot is active,
            slot.suit and wording(game).suit(slot.suit),
        )
        for slot in slots
    )
    tray = pieces.tray(game, active, marks_of(findings) if active.is_playable else {})
    return Dock(active.prompt, "add", pieces.keys(game, "add", active.keys, *states), active.others, tuple(tabs), tray)


def _playing(hearing: Hearing) -> Dock:
    case, run, turn = hearing.case, hearing.plainest, str(hearing.turn)
    if turn == case.seat:
        prompt = _("Playing another card? Tap it.")
    else:
        prompt = _("Tap the card that %(seat)s plays.") % {"seat": hearing.name_of(turn)}
    keys = pieces.keys(case.game, "play", hearing.unseen_cards, spent=hearing.topic.spent_cards(run.position))
    # It would cover the table, so it stays folded until the visitor has begun to play the others' cards with it.
    is_in_use = run.last is not None and run.last.move.verb == "play" and case.seat not in (turn, run.last.move.seat)
    return Dock(capitalised(prompt), "play", keys, is_open=is_in_use and case.topic != WHOLE)
