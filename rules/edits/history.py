"""Every change to an edit is a new version, made only by someone who has seen the one before."""

import secrets
from dataclasses import dataclass

from django.db import IntegrityError, transaction

from rules.content.library import released
from rules.edits import serving
from rules.edits.models import Action, Edit, Revision, Values
from rules.edits.overlay import Data
from rules.edits.standing import text_beneath
from rules.engine import AnyGame


class OvertakenError(Exception):
    """Someone else has changed the edit since this editor opened it."""


@dataclass(frozen=True)
class Change:
    action: Action
    editor: str
    seen: int
    """The version that the editor had before them; 0 for a new edit."""
    title: str
    values: Values
    data: Data | None = None
    """What to publish."""


def new_key(game: AnyGame) -> str:
    """Not a serial number, which another copy of the site would give to another edit."""
    return f"{game.id}-{secrets.token_hex(4)}"


def record(key: str, kind: str, game: AnyGame, change: Change) -> Edit:
    try:
        with transaction.atomic():
            edit = Edit.objects.select_for_update().filter(key=key).first() or Edit(key, kind, game.id, version=0)
            if (edit.kind, edit.game) != (kind, game.id):
                raise OvertakenError
            if edit.version == change.seen:
                _advance(edit, game, change)
            elif (edit.last_action, edit.draft) != (change.action, change.values):  # A double tap counts once.
                raise OvertakenError
    except IntegrityError as error:  # Both were the first to save it.
        raise OvertakenError from error
    return edit


def _advance(edit: Edit, game: AnyGame, change: Change) -> None:
    book, is_new = released(game), not edit.version
    # The files may have taken in a later version than this database has seen.
    edit.version = max(edit.version, book.desk.written.get(edit.key, 0)) + 1
    edit.title, edit.draft, edit.last_action = change.title, change.values, change.action
    if change.action != Action.DRAFT:
        edit.published, edit.published_version = change.data, edit.version
        edit.beneath = text_beneath(book, change.data) if change.data else {}
        transaction.on_commit(serving.reload, robust=True)
    edit.save(force_insert=is_new)
    Revision.objects.create(
        edit=edit, version=edit.version, action=change.action, values=change.values, editor=change.editor
    )
