"""Every change to a sheet. Each is made under `locked`, knows what its sender had seen, and is safe to send twice."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rules.engine import AnyGame
from rules.models import MOST_ROUNDS, Round, Sheet
from rules.score.forms import RoundForm, SetupForm
from rules.score.match import Match


class ConflictError(Exception):
    """The sheet is not as the sender saw it, and nothing was changed. The message says what to do."""


@contextmanager
def locked(game: AnyGame, key: str) -> Iterator[Sheet]:
    with transaction.atomic():
        yield get_object_or_404(Sheet.objects.select_for_update(), game=game.id, key=key)


def add_round(match: Match, form: RoundForm) -> None:
    sheet = match.sheet
    twins = [each for each in match.rounds if each["id"] > form.seen and form.matches(each)]
    if any(twin["token"] == form.token for twin in twins):
        return
    if match.winners:
        raise ConflictError(_("The match is over, so this round was not added. Correct a round, or start a rematch."))
    if match.is_full:
        raise ConflictError(_("A sheet holds %(most)s rounds. Start a rematch to play on.") % {"most": MOST_ROUNDS})
    if sheet.setup_changed > form.seen:
        raise ConflictError(
            _("Another phone has just changed the names or settings. Check the round and send it again.")
        )
    if twins:
        raise ConflictError(_("Another phone has just added the same round. If yours is a new one, send it again."))
    version = sheet.version + 1
    added = Round(id=version, changed=version, seen=form.seen, token=form.token, entry=form.entry(), score=form.score())
    sheet.rounds.append(added)
    match.count_on()
    _save(sheet)


def correct_round(sheet: Sheet, played: Round, form: RoundForm) -> None:
    if form.matches(played):
        return
    if played["changed"] > form.seen:
        raise ConflictError(_("Another phone has just corrected this round. To replace that, send yours again."))
    played.update({"entry": form.entry(), "score": form.score(), "changed": sheet.version + 1})
    _save(sheet)


def remove_round(sheet: Sheet, round_id: int, seen: int) -> None:
    played = sheet.find_round(round_id)
    if played is None:
        return
    if played["changed"] > seen:
        raise ConflictError(_("Another phone has just corrected this round, so it was not removed."))
    sheet.rounds.remove(played)
    _save(sheet, removed=played)


def restore_round(sheet: Sheet, round_id: int) -> None:
    if sheet.find_round(round_id):
        return
    if not sheet.removed or sheet.removed["id"] != round_id:
        raise ConflictError(_("The sheet has changed since, so that round cannot be put back. Enter it again."))
    sheet.removed["changed"] = sheet.version + 1
    sheet.rounds = sorted([*sheet.rounds, sheet.removed], key=lambda each: each["id"])
    _save(sheet)


def change_setup(sheet: Sheet, form: SetupForm) -> None:
    setup = form.setup()
    if all(getattr(sheet, field) == value for field, value in setup.items()):
        return
    if sheet.setup_changed > form.seen:
        raise ConflictError(_("Another phone has just changed these settings. To replace that, send yours again."))
    for field, value in setup.items():
        setattr(sheet, field, value)
    sheet.setup_changed = sheet.version + 1
    _save(sheet)


def start_rematch(match: Match) -> Sheet:
    """A sheet has one rematch, so that everyone who asks for it lands on the same sheet."""
    sheet = match.sheet
    if sheet.rematch is None:
        sheet.rematch = Sheet.objects.create(
            game=sheet.game,
            names=sheet.names,
            length=sheet.length,
            options=sheet.options,
            first_dealer=match.dealer_from(sheet.first_dealer),
        )
        _save(sheet)
    return sheet.rematch


def _save(sheet: Sheet, removed: Round | None = None) -> None:
    """A removed round can be put back until the next change."""
    sheet.removed = removed
    sheet.version += 1
    sheet.save()
