"""What each tap does to a case. A tap is one parameter in the query of the case's address."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules.engine import Fact, UnreadableError
from rules.referee.case import AnyCase, Shown
from rules.referee.hearing import Hearing
from rules.referee.reading import read_case
from rules.referee.topic import ImpossibleError, Slot, topic_of, topics_of
from rules.wording import fault_message

SEEN_ANYWAY = (Fact.HELD, Fact.PILE_TOP, Fact.PILE_BOTTOM)


def act(case: AnyCase, name: str, value: str) -> AnyCase:
    """Raise `ImpossibleError` for a tap that does not fit. The result is read as its link will be."""
    try:
        return read_case(case.game, ACTIONS[name](case, value).write())
    except UnreadableError as error:
        raise ImpossibleError(fault_message(error)) from error


def active_slot(case: AnyCase) -> Slot | None:
    return next((slot for slot in topic_of(case).slots(case) if slot.id == case.slot), None) if case.slot else None


def reopened(hearing: Hearing) -> AnyCase | None:
    """The latest table at which a player had cards to choose from, as a description to change."""
    run, topic = hearing.plainest, hearing.topic
    if run.last is None:
        return topic.reopened(hearing.case, run.position, None)
    trial = next((each for each in (run.last, *reversed(run.made)) if topic.offers_choice(each.position)), run.last)
    return topic.reopened(hearing.case, trial.position, trial.move)


def _start(case: AnyCase, topic: str) -> AnyCase:
    _require(topic in topics_of(case.game))
    return topics_of(case.game)[topic].blank(case.options)


def _open_slot(case: AnyCase, slot: str) -> AnyCase:
    _require(bool(case.slot and slot))
    return replace(case, slot=slot)


def _add(case: AnyCase, value: str) -> AnyCase:
    slot = active_slot(case)
    _require(slot is not None and value in (*slot.keys, *(other.value for other in slot.others)))
    return topic_of(case).add(case, value)


def _remove(case: AnyCase, value: str) -> AnyCase:
    slot = active_slot(case)
    return topic_of(case).remove(case, _index(value, len(slot.cards) if slot else 0))


def _answer(case: AnyCase, value: str) -> AnyCase:
    fact, _colon, given = value.partition(":")
    asked = filter(None, (Hearing(case).question, *topic_of(case).answered(case)))
    _require(any(each.fact == fact and given in (answer.value for answer in each.answers) for each in asked))
    return topic_of(case).answer(case, fact, given)


def _show(case: AnyCase, card: str) -> AnyCase:
    """Answer a question about an unknown card: the topic's own, or else the engine's."""
    hearing = Hearing(case)
    question = hearing.question
    if not (question and question.keys and card in (*question.keys, *(each.value for each in question.answers))):
        raise ImpossibleError
    if hearing.wanted and not question.fact:
        return _showing(case, Shown(hearing.steps, hearing.wanted.fact, card))
    return hearing.topic.answer(case, question.fact, card)


def _hold(case: AnyCase, card: str) -> AnyCase:
    """The last move was taken on trust, and its player turns out to hold this card."""
    hearing = Hearing(case)
    _require(bool(case.moves) and any(trial.proviso and card in trial.proviso.cards for trial in hearing.last))
    roomy = hearing.topic.with_room(case, hearing.last[-1].move.seat)
    return _showing(replace(roomy, slot=""), Shown(len(case.moves) - 1, Fact.HELD, card))


def _showing(case: AnyCase, shown: Shown) -> AnyCase:
    return replace(case, shown=(*case.shown, shown))


def _move(case: AnyCase, text: str) -> AnyCase:
    played = _going_on(Hearing(case))
    return played.with_moves((*played.moves, case.game.read_move(text)))


def _play_unseen(case: AnyCase, card: str) -> AnyCase:
    hearing = Hearing(case)
    _require(card in hearing.unseen_cards)
    return hearing.topic.play_unseen(_going_on(hearing), hearing.plainest.position, card)


def _going_on(hearing: Hearing) -> AnyCase:
    """A move that was refused makes way for the next one."""
    return _after(hearing.case, hearing.steps)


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
    is_back_at_description = not steps and topic_of(case).slots(case)
    return (is_back_at_description and reopened(Hearing(earlier))) or earlier


def _change(case: AnyCase, _value: str) -> AnyCase:
    changed = reopened(Hearing(case))
    if changed is None:
        raise ImpossibleError
    return changed


def _switch(case: AnyCase, option: str) -> AnyCase:
    _require(option in case.game.options)
    return case.with_options(case.scenario.rules.switched(option))


def _index(value: str, count: int) -> int:
    _require(value in map(str, range(count)))
    return int(value)


def _require(holds: bool) -> None:
    if not holds:
        raise ImpossibleError


ACTIONS: Mapping[str, Callable[[AnyCase, str], AnyCase]] = {
    "topic": _start,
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
}
