"""From answers to how well each rule is known, and when to ask it again."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from enum import StrEnum

from fsrs import Card, Rating, Scheduler, State

from quiz.models import Answer, Memory

RUN_TO_RECOVER = 2
RUN_TO_MASTER = 3
AFTER_A_MISS = timedelta(minutes=1)
_REVIEWED = ("known", "missed", "run", "state", "step", "stability", "difficulty", "reviewed", "due")

# A single step: a miss comes back within the same sitting, and a right answer not before tomorrow.
# No fuzz, so that the same answers always give the same dates, as a merge relies on.
_scheduler = Scheduler(learning_steps=[AFTER_A_MISS], relearning_steps=[AFTER_A_MISS], enable_fuzzing=False)


class Mastery(StrEnum):
    MASTERED = "mastered"
    LEARNING = "learning"
    WEAK = "weak"
    NEW = "new"


def standing(memory: Memory | None) -> Mastery:
    if memory is None:
        return Mastery.NEW
    if memory.run >= RUN_TO_MASTER:
        return Mastery.MASTERED
    return Mastery.WEAK if memory.missed and memory.run < RUN_TO_RECOVER else Mastery.LEARNING


def by_urgency(memories: Iterable[Memory]) -> list[Memory]:
    """Weak rules first, then the longest overdue."""
    return sorted(memories, key=lambda memory: (standing(memory) is not Mastery.WEAK, memory.due, memory.rule))


def remember(answers: Sequence[Answer]) -> None:
    """Bring memories up to date with these answers, which are in order of time and may be many learners'."""
    learners, rules = {answer.learner_id for answer in answers}, {rule for answer in answers for rule in answer.rules}
    stored = Memory.objects.filter(learner__in=learners, rule__in=rules)
    memories = {(memory.learner_id, memory.game, memory.rule): memory for memory in stored}
    for answer in answers:
        for rule in answer.rules:
            if (key := (answer.learner_id, answer.game, rule)) not in memories:
                memories[key] = Memory(learner_id=answer.learner_id, game=answer.game, rule=rule, due=answer.given)
            _review(memories[key], answer)
    for memory in memories.values():
        memory.pk = None  # Old and new are then written by one statement, which finds the old by their names.
    Memory.objects.bulk_create(
        memories.values(), update_conflicts=True, unique_fields=("learner", "game", "rule"), update_fields=_REVIEWED
    )


def _review(memory: Memory, answer: Answer) -> None:
    known = answer.shows_knowledge
    memory.known += known
    memory.missed += not known
    memory.run = memory.run + 1 if known else 0
    card = Card(0, State(memory.state), memory.step, memory.stability, memory.difficulty, memory.due, memory.reviewed)
    card, _ = _scheduler.review_card(card, Rating.Good if known else Rating.Again, answer.given)
    memory.state, memory.step, memory.due, memory.reviewed = card.state.value, card.step, card.due, card.last_review
    memory.stability, memory.difficulty = card.stability, card.difficulty
