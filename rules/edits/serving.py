"""Making the published edits this process's edition, and keeping a copy for a start without the database."""

import hashlib
import json
import logging
import os
import threading
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from django.conf import settings
from django.db.models import Max, Sum

from rules.content import editions
from rules.content.editions import Edition
from rules.content.library import released
from rules.edits.models import Edit
from rules.edits.overlay import Published, all_published, lay_over
from rules.parts import INSTALLED_GAMES

COPY_NAME = "published-edits.json"

logger = logging.getLogger(__name__)
_reloading = threading.Lock()


def latest_change() -> dict[str, object]:
    """One short query, whose answer changes whenever an edit does."""
    return Edit.objects.aggregate(publications=Sum("published_version"), updated=Max("updated"))


def reload(prepare: Callable[[], object] | None = None) -> None:
    """Serve what the database holds. The old edition answers until `prepare` has been run on the new one."""
    with _reloading:
        # With the count of publications, a withdrawal does not bring back the name that an earlier edition had.
        publications, edits = latest_change()["publications"], all_published()
        written = json.dumps({"publications": publications, "edits": list(map(asdict, edits))}, sort_keys=True)
        name = _name(written) if publications else editions.FILES_ALONE.name
        if name == editions.served().name:
            return
        latest = _edition(name, edits)
        if prepare:
            with editions.reading(latest):
                prepare()
        editions.serve(latest)
        _keep_copy(written)


def start_from_copy() -> None:
    try:
        written = _copy().read_text(encoding="utf-8")
        if edits := [Published(**each) for each in json.loads(written)["edits"]]:
            editions.serve(_edition(_name(written), edits))
    except FileNotFoundError:
        pass
    except (OSError, ValueError, TypeError, LookupError) as error:
        logger.warning("The editors' work is missing until the database answers: %s: %s", _copy(), error)


def _name(written: str) -> str:
    return hashlib.blake2s(written.encode(), digest_size=6).hexdigest()


def _edition(name: str, edits: list[Published]) -> Edition:
    return Edition(name, {game: lay_over(released(game), edits).book for game in INSTALLED_GAMES.values()})


def _copy() -> Path:
    return Path(settings.DATA_DIR) / COPY_NAME


def _keep_copy(written: str) -> None:
    draft = _copy().with_suffix(f".{os.getpid()}")
    try:
        draft.write_text(written, encoding="utf-8")
        draft.replace(_copy())
    except OSError as error:
        logger.warning("No copy of the editors' work was kept for a start without the database: %s", error)
