"""The desk's page for one edit: its form, its preview and its history."""

import re
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _

from rules.content import content
from rules.desk.questions import answer_with
from rules.desk.site import desk
from rules.edits.forms import EditForm, released_answer
from rules.edits.history import Change, OvertakenError, record
from rules.edits.models import Action, Edit, Kind, Values
from rules.edits.preview import differences, preview_of
from rules.edits.standing import Standing, State, standings
from rules.engine import AnyGame

NUMBER = re.compile(r"[0-9]{1,9}")


def address_of(edit: Edit, page: str = "change") -> str:
    return reverse(f"desk:edits_{edit.kind}_{page}", args=[edit.key])


@dataclass
class EditPage:
    request: HttpRequest
    kind: Kind
    form_class: type[EditForm]
    game: AnyGame
    key: str
    context: dict[str, Any]
    start: Values = field(default_factory=dict)
    """What a new edit's form opens with. Of a correction, also what its draft leaves unsaid."""

    def respond(self) -> HttpResponse:
        return self._save() if self.request.method == "POST" else self._open()

    def _stored(self) -> Standing | None:
        return next(iter(standings(Edit.objects.filter(key=self.key, kind=self.kind, game=self.game.id))), None)

    def _whole(self, values: Values) -> Values:
        return released_answer(self.game, values.get("on", "")) | values if self.kind == Kind.CORRECTION else values

    def _open(self) -> HttpResponse:
        stored, earlier = self._stored(), None
        if not stored:
            return self._render(self.form_class(self.game, self.key, initial=self._whole(self.start)), None)
        values = stored.edit.draft
        if NUMBER.fullmatch(version := self.request.GET.get("version", "")):
            earlier = get_object_or_404(stored.edit.revisions, version=version)
            values = earlier.values
        elif stored.state == State.IN_FILES and self.kind == Kind.CORRECTION:
            as_released = self._whole({"on": values.get("on", "")})
            return self._render(self.form_class(self.game, self.key, initial=as_released), stored)
        form = self.form_class(self.game, self.key, self._whole(values))
        data = form.check()
        return self._render(form, stored, earlier=earlier, preview=data and preview_of(form, data))

    def _save(self) -> HttpResponse:
        posted, stored = self.request.POST, self._stored()
        if posted.get("action") not in Action.values or not NUMBER.fullmatch(posted.get("version", "")):
            raise BadRequest
        action, seen = Action(posted["action"]), int(posted["version"])
        form, editor = self.form_class(self.game, self.key, posted), self.request.user.get_username()
        if action == Action.WITHDRAW:
            if not stored:
                raise BadRequest
            change = Change(action, editor, seen, stored.edit.title, stored.edit.draft)
        else:
            is_sound = form.is_valid()
            data = form.check() if action == Action.PUBLISH or not (is_sound and (form.title or stored)) else None
            if form.errors:
                return self._render(form, stored, HTTPStatus.UNPROCESSABLE_ENTITY, version=seen, is_unsaved=True)
            title = form.title or (stored.edit.title if stored else "")
            change = Change(action, editor, seen, title, form.values, data if action == Action.PUBLISH else None)
        try:
            return self._record(change, is_first=not stored)
        except OvertakenError:
            return self._overtaken(form, action)

    def _record(self, change: Change, *, is_first: bool) -> HttpResponse:
        with transaction.atomic():
            edit = record(self.key, self.kind, self.game, change)
            asked = self.request.POST.get("asked", "") if is_first and self.kind == Kind.ENTRY else ""
            if asked and answer_with(asked, self.game.id, self.key, change.editor):
                messages.warning(
                    self.request, _("Some of the questions were dealt with meanwhile, and stay as they are.")
                )
        news = {
            Action.DRAFT: _("The draft is saved. Visitors do not see it."),
            Action.PUBLISH: _("Published. It will be on the site within a few seconds."),
            Action.WITHDRAW: _("Withdrawn. It is kept here, and you can publish it again."),
        }
        messages.success(self.request, news[change.action])
        return HttpResponseRedirect(address_of(edit))

    def _overtaken(self, form: EditForm, action: Action) -> HttpResponse:
        """The form keeps what was typed, and now carries the other's version: sent again, it knowingly replaces it."""
        stored = self._stored()
        if not stored:
            raise BadRequest
        form.is_valid()
        theirs = stored.edit.revisions.all()[0]
        changed = differences(form, form.values, theirs.values)
        return self._render(form, stored, HTTPStatus.CONFLICT, theirs=theirs, differences=changed)

    def _render(self, form: EditForm, stored: Standing | None, status: int = 200, **more: object) -> HttpResponse:
        context = {
            "game": self.game,
            "kind": self.kind,
            "form": form,
            "standing": stored,
            "version": stored.edit.version if stored else 0,
            "asked": self.request.POST.get("asked") or self.request.GET.get("asked", ""),
            "is_closed": stored and stored.state == State.IN_FILES and self.kind != Kind.CORRECTION,
            "history_url": stored and address_of(stored.edit, "history"),
            "site_link": stored and _on_the_site(self.game, stored),
        }
        context = desk.each_context(self.request) | self.context | context | more
        return render(self.request, "edits/form.html", context, status=status)


def _on_the_site(game: AnyGame, stored: Standing) -> str:
    """The version is in the address because the editor's browser may hold the page as it was."""
    edit, book = stored.edit, content(game)
    if edit.published is None:
        return ""
    if edit.kind == Kind.WORDING:
        return reverse("search:page", query={"q": edit.published["text"], "game": game.id, "v": edit.published_version})
    on = edit.published.get("on", edit.key)
    if stored.state == State.HIDDEN or (stored.state == State.IN_FILES and not book.subject(on)):
        return ""
    route = "reading:rule" if on in book.rules else "reading:question"
    return reverse(route, args=[game, on], query={"v": f"{edit.key}.{edit.published_version}"})
