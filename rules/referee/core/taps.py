"""What each tap does to a case. A tap is a name and a value: one parameter in the query of the case's address."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules.engine import Fact
from rules.referee.core.analysis import Analysis
from rules.referee.core.case import AnyCase, ImpossibleError, Slot, Subjects, read_case

SEEN_ANYWAY = (Fact.HELD, Fact.PILE_TOP, Fact.PILE_BOTTOM)
NEW_SUBJECT = "topic"


def tap(subjects: Subjects, case: AnyCase, name: str, value: str) -> AnyCase:
    """Raise `ImpossibleError` or `UnreadableError` if it does not fit. The result is read as its link will be."""
    if name == NEW_SUBJECT:
        _require(value in subjects)
        return subjects[value].entry.blank(case.options)
    return read_case(case.game, subjects, _CHANGES[name](case, value).write())


def active_slot(case: AnyCase) -> Slot:
    _require(bool(case.slot))
    return next(slot for slot in case.slots if slot.id == case.slot)


def _open_slot(case: AnyCase, slot: str) -> AnyCase:
    _require(bool(case.slot and slot))
    return replace(case, slot=slot)


def _add(case: AnyCase, value: str) -> AnyCase:
    slot = active_slot(case)
    _require(value in slot.keys + slot.others)
    return case.subject.entry.add(case, value)


def _remove(case: AnyCase, value: str) -> AnyCase:
    return case.subject.entry.remove(case, _index(value, len(active_slot(case).cards)))


def _answer(case: AnyCase, value: str) -> AnyCase:
    fact, _colon, given = value.partition(":")
    asked = filter(None, (Analysis(case).question, *case.subject.unknowns.answered(case)))
    _require(any(each.name == fact and given in each.answers and not each.keys for each in asked))
    return case.subject.unknowns.answer(case, fact, given)


def _show(case: AnyCase, card: str) -> AnyCase:
    """Answer a question about an unknown card: the engine's, or else the subject's own."""
    analysis = Analysis(case)
    asked = analysis.question
    if not (asked and asked.keys and card in asked.keys + asked.answers):
        raise ImpossibleError
    if asked.name in (fact.value for fact in Fact):
        return case.showing(analysis.moves_made, Fact(asked.name), card)
    return case.subject.unknowns.answer(case, asked.name, card)


def _hold(case: AnyCase, card: str) -> AnyCase:
    """The last move was taken on trust, and its player turns out to hold this card."""
    last = Analysis(case).last_move
    _require(bool(case.moves) and any(each.proviso and card in each.proviso.cards for each in last))
    roomy = case.subject.unknowns.with_room(case, last[-1].move.seat)
    return replace(roomy, slot="").showing(len(case.moves) - 1, Fact.HELD, card)


def _move(case: AnyCase, text: str) -> AnyCase:
    """A move that was refused makes way for this one."""
    played = _after(case, Analysis(case).moves_made)
    return played.with_moves((*played.moves, case.game.read_move(text)))


def _play_unseen(case: AnyCase, card: str) -> AnyCase:
    analysis = Analysis(case)
    _require(card in analysis.unseen_cards)
    return case.subject.next_moves.play_unseen(_after(case, analysis.moves_made), analysis.plainest.position, card)


def _after(case: AnyCase, steps: int) -> AnyCase:
    """A card that was turned up by a move goes with it; one that was found on the table stays."""
    shown = tuple(each for each in case.shown if each.step < steps or (each.step == steps and each.fact in SEEN_ANYWAY))
    return replace(case.with_moves(case.moves[:steps]), slot="", shown=shown)


def _undo(case: AnyCase, _value: str) -> AnyCase:
    if case.shown and case.shown[-1].step >= len(case.moves) - 1:
        return replace(case, shown=case.shown[:-1])
    _require(bool(case.moves))
    return _rewind(case, str(len(case.moves) - 1))


def _rewind(case: AnyCase, value: str) -> AnyCase:
    steps = _index(value, len(case.moves) + 1)
    earlier = _after(case, steps)
    is_back_at_description = not steps and case.slots
    return (is_back_at_description and Analysis(earlier).reopened) or earlier


def _change(case: AnyCase, _value: str) -> AnyCase:
    if changed := Analysis(case).reopened:
        return changed
    raise ImpossibleError


def _switch(case: AnyCase, option: str) -> AnyCase:
    _require(option in case.game.options)
    return case.with_options(case.scenario.rules.switched(option))


def _rules(case: AnyCase, stored: str) -> AnyCase:
    """The way back from agreeing on others."""
    return case.with_options(case.game.table_rules(stored.split(".")))


def _index(value: str, count: int) -> int:
    _require(value in map(str, range(count)))
    return int(value)


def _require(holds: bool) -> None:
    if not holds:
        raise ImpossibleError


_CHANGES: Mapping[str, Callable[[AnyCase, str], AnyCase]] = {
    "slot": _open_slot,
    "add": _add,
    "remove": _remove,
    "answer": _answer,
    "show": _show,
    "hold": _hold,
    "move": _move,
    "play": _play_unseen,
    "undo": _undo,
    "rewind": _rewind,
    "change": _change,
    "switch": _switch,
    "rules": _rules,
}
TAPS = (NEW_SUBJECT, *_CHANGES)
