"""Every change to a sheet. Each is made under `locked`, knows what its sender had seen, and is safe to send twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from rules import live
from rules.engine import AnyGame, TableRules
from rules.models import MOST_ROUNDS, Kind, Round, Sheet, kind_of
from rules.score.forms import RoundForm, SetupForm
from rules.score.history import told
from rules.score.match import Match
from rules.web.keys import new_key

MOST_DECLINED = 8


class ConflictError(Exception):
    """The sheet is not as the sender saw it, and nothing was changed. The message says what to do."""


@contextmanager
def locked(game: AnyGame, key: str) -> Iterator[Sheet]:
    with transaction.atomic():
        yield get_object_or_404(Sheet.objects.select_for_update(), game=game.id, key=key)


def start_sheet(game: AnyGame, form: SetupForm, agreed: TableRules) -> Sheet:
    """The key comes of the form, so a double tap makes one sheet. An old form does not reopen a match under way."""
    setup = form.setup()
    declined = [] if setup["options"] == agreed.stored() else [agreed.stored()]
    keys = (salted_hmac("sheet", f"{game} {form.token} {setup} {n}", algorithm="sha256").hexdigest() for n in count())
    fields = {**setup, "game": game.id, "declined": declined}
    sheets = (Sheet.objects.get_or_create(key=key[:24], defaults=fields)[0] for key in keys)
    return next(sheet for sheet in sheets if not sheet.version)


def add_line(match: Match, form: RoundForm) -> bool:
    """Returns whether the form had arrived before with something else in it, which this has now corrected."""
    sheet = match.sheet
    if form.played:
        return _take_again(match, form.played, form)
    if form.token in sheet.withdrawn:
        form.token = new_key()
        raise ConflictError(_("This had already arrived, and was then removed. To put it back, send it again."))
    if match.winners:
        raise ConflictError(_("The match is over, so this round was not added. Correct a round, or start a rematch."))
    if match.is_full:
        raise ConflictError(_("A sheet holds %(most)s rounds. Start a rematch to play on.") % {"most": MOST_ROUNDS})
    if sheet.setup_changed > form.seen:
        raise ConflictError(
            _("Another phone has just changed the names or settings. Check the round and send it again.")
        )
    unseen = [line for line in match.lines if line["id"] > form.seen and line["token"] not in form.unsent_before]
    if any(kind_of(line) is form.kind and form.matches(line) for line in unseen):
        raise ConflictError(_("Another phone has just added the same round. If yours is a new one, send it again."))
    if unseen and form.kind is Kind.FINISH:
        raise ConflictError(_("Another phone has just changed the score. Check it, and send this again."))
    seen = unseen[0]["id"] - 1 if unseen else sheet.version
    _append(
        sheet, form.kind, Round(id=0, changed=0, seen=seen, token=form.token, entry=form.entry(), score=form.score())
    )
    _save(sheet)
    match.count_on()
    return False


def _append(sheet: Sheet, kind: Kind, line: Round) -> None:
    line["id"] = line["changed"] = sheet.version + 1
    if kind is not Kind.ROUND:
        line["kind"] = kind.value
    sheet.rounds.append(line)
    _outdate_forms(sheet, line)


def _outdate_forms(sheet: Sheet, line: Round) -> None:
    """A round that was filled in for other players, or under other rules, must be looked at again."""
    if kind_of(line) in {Kind.JOIN, Kind.LEAVE, Kind.RULES}:
        sheet.setup_changed = sheet.version + 1


def _take_again(match: Match, line: Round, form: RoundForm) -> bool:
    """The sender never heard that the form had arrived, and may have put a mistake right before sending it again."""
    if form.matches(line):
        return False
    if form.kind is not Kind.ROUND:
        form.token = new_key()
        message = _("This had already arrived: %(line)s To add this one as well, send it again.")
        raise ConflictError(message % {"line": told(match, line).rstrip(".") + "."})
    if line is not match.lines[-1] or line["changed"] not in {line["id"], line.get("resent")}:
        form.token = new_key()
        raise ConflictError(
            _("This had already arrived, and the sheet has changed since. If yours is a new one, send it again.")
        )
    version = match.sheet.version + 1
    line.update({"entry": form.entry(), "score": form.score(), "changed": version, "resent": version})
    _save(match.sheet)
    return True


def settle_agreement(match: Match, rules: TableRules, seen: int, *, apply: bool) -> None:
    """Take up a later agreement from now on, or keep the sheet's own rules and stop offering that one."""
    sheet = match.sheet
    if rules == match.rules or (not apply and rules.stored() in sheet.declined):
        return
    if not apply:
        sheet.declined = [*sheet.declined, rules.stored()][-MOST_DECLINED:]
    elif sheet.setup_changed > seen:
        raise ConflictError(_("Another phone has just changed these settings. To replace that, send yours again."))
    else:
        _change_rules(match, rules.stored())
    _save(sheet)


def _change_rules(match: Match, options: list[str]) -> None:
    sheet = match.sheet
    sheet.setup_changed = sheet.version + 1
    if not match.lines:
        sheet.options = options
    elif match.is_full:
        raise ConflictError(_("This sheet is full. Start a rematch to play on."))
    else:
        line = Round(id=0, changed=0, seen=sheet.version, token=new_key(), entry={"options": options}, score={})
        _append(sheet, Kind.RULES, line)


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
    if not kind_of(played).only_scores and played is not sheet.rounds[-1]:
        raise ConflictError(_("The match has gone on since, so that can no longer be undone."))
    sheet.rounds.remove(played)
    sheet.withdrawn = [*sheet.withdrawn, played["token"]][-MOST_ROUNDS:]
    _outdate_forms(sheet, played)
    _save(sheet, removed=played)


def restore_round(sheet: Sheet, round_id: int) -> None:
    if sheet.find_round(round_id):
        return
    if not sheet.removed or sheet.removed["id"] != round_id:
        raise ConflictError(_("The sheet has changed since, so that round cannot be put back. Enter it again."))
    sheet.removed["changed"] = sheet.version + 1
    sheet.rounds = sorted([*sheet.rounds, sheet.removed], key=lambda each: each["id"])
    _outdate_forms(sheet, sheet.removed)
    _save(sheet)


def change_setup(match: Match, form: SetupForm) -> None:
    sheet, setup = match.sheet, form.setup()
    was = {"names": sheet.names, "first_dealer": match.first_dealer, "length": sheet.length}
    if setup == was | {"options": match.rules.stored()}:
        return
    if sheet.setup_changed > form.seen:
        raise ConflictError(_("Another phone has just changed these settings. To replace that, send yours again."))
    if setup["options"] != match.rules.stored():
        _change_rules(match, setup["options"])
    if line := match.last_reseating:
        line["entry"]["dealer"] = setup["first_dealer"]
    else:
        sheet.first_dealer = setup["first_dealer"]
    sheet.names, sheet.length, sheet.setup_changed = setup["names"], setup["length"], sheet.version + 1
    _save(sheet)


def start_rematch(match: Match) -> Sheet:
    """A sheet has one rematch, so that everyone who asks for it lands on the same sheet."""
    sheet = match.sheet
    if sheet.rematch is None:
        names, dealer = match.scorer.reseated(match)
        sheet.rematch = Sheet.objects.create(
            game=sheet.game, names=names, length=sheet.length, options=match.rules.stored(), first_dealer=dealer
        )
        _save(sheet)
    return sheet.rematch


def delete_sheet(game: AnyGame, key: str) -> None:
    with transaction.atomic():
        for sheet in Sheet.objects.select_for_update().filter(game=game.id, key=key):
            live.changed(topic_of(sheet), to=sheet.version + 1)
            sheet.delete()


def topic_of(sheet: Sheet) -> str:
    return f"sheet:{sheet.follow_key}"


def _save(sheet: Sheet, removed: Round | None = None) -> None:
    """A removed round can be put back until the next change."""
    sheet.removed = removed
    sheet.version += 1
    sheet.save()
    live.changed(topic_of(sheet), to=sheet.version)
