"""Finding and saving a game, from what its links and forms carry.

Nothing in those is typed, so a bad value means a damaged link. The computer players think before the save, so no lock
waits on them.
"""

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404
from django.utils import timezone

from rules.engine import AnyGame
from rules.parts import INSTALLED_GAMES
from rules.web.keys import KEY, KeyRing, new_key
from tutorials.models import PracticeGame
from tutorials.practice.playthrough import Playthrough


def key_in(data: QueryDict) -> str:
    """A form carries the key of the row that it will create, so that sending it twice creates one."""
    key = data.get("key") or new_key()
    if not KEY.fullmatch(key):
        raise BadRequest
    return key


def number_in(request: HttpRequest, name: str, most: int, default: int = 0) -> int:
    try:
        number = int((request.POST or request.GET).get(name, default))
    except ValueError as error:
        raise BadRequest from error
    if not 0 <= number <= most:
        raise BadRequest
    return number


RECENT = KeyRing("practice", most=40)
CHANGING = ("last_tap", "coach", "warned", "is_warning", "earlier", "dealer", "deal", "moves", "checkpoints", "digests")


def load(game: AnyGame, key: str) -> Playthrough:
    return Playthrough(get_object_or_404(PracticeGame, game=game.id, key=key))


def create(playthrough: Playthrough) -> Playthrough:
    """Store a new game, or find the one that the same form has stored already."""
    PracticeGame.objects.bulk_create([playthrough.row], ignore_conflicts=True)
    return load(playthrough.game, playthrough.row.key)


def save(row: PracticeGame) -> bool:
    """False if another request has changed the game since this one read it."""
    unchanged = PracticeGame.objects.filter(pk=row.pk, counter=row.counter)
    row.counter += 1
    changes = {field: getattr(row, field) for field in CHANGING}
    return bool(unchanged.update(counter=row.counter, updated=timezone.now(), **changes))


def unfinished(request: HttpRequest, game: AnyGame) -> list[Playthrough]:
    """This browser's games that have more to play, the latest first."""
    rows = PracticeGame.objects.filter(game=game.id, key__in=RECENT.keys(request)).order_by("-updated")
    return [each for each in map(Playthrough, rows) if each.is_unfinished]


def remember(request: HttpRequest, response: HttpResponse, key: str) -> HttpResponse:
    """A full cookie lets go of its finished games before any other."""
    keys = RECENT.keys(request)
    if keys[:1] == [key]:
        return response
    finished: set[str] = set()
    if len(keys) == RECENT.most and key not in keys:
        rows = PracticeGame.objects.filter(game__in=INSTALLED_GAMES, key__in=keys)
        finished = set(keys) - {row.key for row in rows if Playthrough(row).is_unfinished}
    return RECENT.remember(request, response, key, forget=finished)
