"""What a learner has answered: first attempts at questions, streaks, and the steps of lessons."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any

from django.http import HttpRequest
from django.utils import timezone

from quiz.models import Answer, Bookmark, Memory, Streak
from quiz.progress.learners import changing, digest, own
from quiz.progress.memory import by_urgency, remember
from quiz.puzzles import QuestionView
from rules.engine import AnyGame


def record_answer(
    request: HttpRequest, game: AnyGame, key: str | None, rules: Sequence[str], *, right: bool, hinted: bool = False
) -> None:
    """`key` names the question, and only its first record counts. It is None for one that cannot be answered twice."""
    answer = Answer(game=game.id, key=key or secrets.token_hex(16), rules=rules, right=right, hinted=hinted)
    with changing(request) as learner:
        answer.learner = learner
        record_first_attempts([answer])
        if right:
            learner.answers.filter(game=game.id, key=answer.key, right=False).update(solved_later=True)


def record_broken_rule(request: HttpRequest, game: AnyGame, occasion: str, rule: str) -> None:
    """A move refused in play is a miss, once for each `occasion`. That may hold a secret: only its digest is kept."""
    record_answer(request, game, f"play:{digest(f'{occasion} {rule}')}", [rule], right=False)


def record_first_attempts(answers: Sequence[Answer]) -> None:
    """Call this while holding the lock on each answer's learner, as `changing` does."""
    earlier = Answer.objects.filter(
        learner__in={each.learner_id for each in answers},
        game__in={each.game for each in answers},
        key__in={each.key for each in answers},
    )
    answered = set(earlier.values_list("learner", "game", "key"))
    first_attempts, now = [], timezone.now()
    for answer in answers:
        if (question := (answer.learner_id, answer.game, answer.key)) not in answered:
            answered.add(question)
            answer.given, answer.rules = now, list(dict.fromkeys(answer.rules))
            first_attempts.append(answer)
    Answer.objects.bulk_create(first_attempts)
    remember(first_attempts)


def answered_keys(request: HttpRequest, game: AnyGame, keys: Iterable[str]) -> dict[str, bool]:
    """For each of these questions that has been answered: was it right, at the first attempt and with no hint?"""
    answers = own(request, Answer.objects.filter(game=game.id, key__in=list(keys)))
    return {answer.key: answer.shows_knowledge for answer in answers}


def solved_keys(request: HttpRequest, game: AnyGame, keys: Iterable[str]) -> dict[str, bool]:
    """For each of these questions that has been tried: has it been solved, at whichever attempt?"""
    answers = own(request, Answer.objects.filter(game=game.id, key__in=list(keys)))
    return {answer.key: answer.solved for answer in answers}


def due_rules(request: HttpRequest, game: AnyGame) -> list[str]:
    """The rules to review now, the most urgent first."""
    due = own(request, Memory.objects.filter(game=game.id, due__lte=timezone.now()))
    return [memory.rule for memory in by_urgency(due)]


def get_streak(request: HttpRequest, game: AnyGame) -> Streak:
    return own(request, Streak.objects.filter(game=game.id)).first() or Streak(game=game.id)


def advance_streak(
    request: HttpRequest, game: AnyGame, counter: int, *, current: int, question: dict[str, Any] | None
) -> bool:
    """False, and nothing changes, if the streak has moved on since `counter` was read."""
    with changing(request) as learner:
        streak = learner.streaks.filter(game=game.id).first() or Streak(learner=learner, game=game.id)
        if streak.counter != counter:
            return False
        streak.counter += 1
        streak.current, streak.best, streak.question = current, max(streak.best, current), question
        streak.save()
        return True


def record_step(request: HttpRequest, game: AnyGame, lesson: str, number: int, *, steps: int, solved: bool) -> None:
    with changing(request) as learner:
        names = {"game": game.id, "lesson": lesson}
        bookmark = learner.bookmarks.filter(**names).first() or Bookmark(learner=learner, **names)
        if solved:
            bookmark.solved = sorted({*bookmark.solved, number})
        bookmark.finished |= set(bookmark.solved) >= set(range(1, steps + 1))
        bookmark.updated = timezone.now()
        bookmark.save()


def record_attempt(request: HttpRequest, key: str, view: QuestionView) -> None:
    """A hint is recorded as it is asked for, so that going back to answer without it gains nothing."""
    marking, hinted = view.marking, bool(view.attempt.hint)
    if marking or hinted:
        rules = marking.rules if marking else view.question.credits
        if rules or not view.question.want:  # Passing over advice breaks no rule, and spends no attempt.
            record_answer(request, view.question.game, key, rules, right=view.solved, hinted=hinted)


def bookmarks(request: HttpRequest, game: AnyGame) -> dict[str, Bookmark]:
    return {each.lesson: each for each in own(request, Bookmark.objects.filter(game=game.id))}
