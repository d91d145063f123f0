"""Finding and saving a game. The computer players think before the save, so no lock waits on them."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from rules.engine import AnyGame
from rules.web.keys import KeyRing
from tutorials.practice.models import PracticeGame
from tutorials.practice.sitting import Sitting

RECENT = KeyRing("practice")
CHANGING = ("last_tap", "coach", "warned", "is_warning", "earlier", "dealer", "deal", "moves", "checkpoints", "digests")


def load(game: AnyGame, key: str) -> Sitting:
    return Sitting(get_object_or_404(PracticeGame, game=game.id, key=key))


def find(game: AnyGame, key: str) -> PracticeGame | None:
    return PracticeGame.objects.filter(game=game.id, key=key).first()


def create(sitting: Sitting) -> Sitting:
    """Store a new game, or find the one that the same form has stored already."""
    PracticeGame.objects.bulk_create([sitting.row], ignore_conflicts=True)
    return load(sitting.game, sitting.row.key)


def save(row: PracticeGame) -> bool:
    """False if another request has changed the game since this one read it."""
    unchanged = PracticeGame.objects.filter(pk=row.pk, counter=row.counter)
    row.counter += 1
    changes = {field: getattr(row, field) for field in CHANGING}
    return bool(unchanged.update(counter=row.counter, updated=timezone.now(), **changes))


def unfinished(request: HttpRequest, game: AnyGame) -> Sitting | None:
    """The game that this browser played last, if there is more of it to play."""
    rows = PracticeGame.objects.filter(game=game.id, key__in=RECENT.keys(request), replay_of="")
    if (row := rows.order_by("-updated").first()) is None:
        return None
    sitting = Sitting(row)
    return sitting if sitting.is_playing or (row.is_match and sitting.can_deal) else None
