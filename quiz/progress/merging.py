"""The private link, which makes two devices one learner."""

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest

from quiz.models import Learner
from quiz.progress.learners import add_device, cookie_secret, digest, find_learner, keep_cookie, link_secret
from quiz.progress.memory import remember
from rules.links import LinkError, LinkFault, pack, unpack


def link_token(request: HttpRequest) -> str | None:
    secret = cookie_secret(request)
    return pack(link_secret(secret)) if secret and find_learner(request) else None


def linked_learner(token: str) -> Learner | None:
    """None if the token is whole but names nobody. Raises `LinkError`."""
    secret = unpack(token)
    if not isinstance(secret, str):
        raise LinkError(LinkFault.DAMAGED)
    return Learner.objects.filter(devices__link_digest=digest(secret)).first()


@transaction.atomic
def join(request: HttpRequest, token: str) -> bool:
    """Make this device the link's learner, with whatever it had. False if the link names nobody."""
    linked, here = _lock_both(request, token)
    if linked is None:
        return False
    if here is None:
        add_device(request, linked)
    elif here != linked:
        _absorb(linked, here)
    keep_cookie(request)
    return True


def _lock_both(request: HttpRequest, token: str) -> tuple[Learner | None, Learner | None]:
    """In order of id, so that opposite merges cannot deadlock; and again if either was merged during the wait."""
    locked = None
    while (found := (linked_learner(token), find_learner(request))) != locked:
        list(Learner.objects.select_for_update().filter(pk__in=[each.pk for each in found if each]).order_by("pk"))
        locked = found
    return found


def _absorb(kept: Learner, absorbed: Learner) -> None:
    _merge_answers(kept, absorbed)
    _merge_streaks(kept, absorbed)
    _merge_bookmarks(kept, absorbed)
    absorbed.devices.update(learner=kept)
    absorbed.sittings.update(learner=kept)
    absorbed.replies.update(learner=kept)
    absorbed.delete()


def _merge_answers(kept: Learner, absorbed: Learner) -> None:
    """Memory is worked out afresh, as if one device had given every answer."""
    for one, other in ((absorbed, kept), (kept, absorbed)):
        solved = one.answers.filter(Q(right=True) | Q(solved_later=True), game=OuterRef("game"), key=OuterRef("key"))
        other.answers.filter(Exists(solved), right=False).update(solved_later=True)
        earlier = other.answers.filter(game=OuterRef("game"), key=OuterRef("key"), given__lte=OuterRef("given"))
        one.answers.filter(Exists(earlier)).delete()
    absorbed.answers.update(learner=kept)
    kept.memories.all().delete()
    remember(list(kept.answers.order_by("given", "pk")))


def _merge_streaks(kept: Learner, absorbed: Learner) -> None:
    """The longer run goes on. The counter passes both, so that neither device's open tab can answer for it."""
    for other in absorbed.streaks.all():
        streak, _ = kept.streaks.get_or_create(game=other.game)
        if other.current >= streak.current:
            streak.current, streak.question = other.current, other.question
        streak.best, streak.counter = max(streak.best, other.best), max(streak.counter, other.counter) + 1
        streak.save()


def _merge_bookmarks(kept: Learner, absorbed: Learner) -> None:
    for other in absorbed.bookmarks.all():
        bookmark, _ = kept.bookmarks.get_or_create(
            game=other.game, lesson=other.lesson, defaults={"updated": other.updated}
        )
        bookmark.solved = sorted({*bookmark.solved, *other.solved})
        bookmark.finished |= other.finished
        bookmark.updated = max(bookmark.updated, other.updated)
        bookmark.save()
