"""The desk's lists of edits, and the ways into each one's page."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, ClassVar

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.contrib.admin.views.main import ChangeList
from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils.translation import get_language, gettext_lazy, pgettext_lazy

from rules.content import content
from rules.content.library import released
from rules.desk.site import desk
from rules.edits import forms
from rules.edits.history import new_key
from rules.edits.models import Action, Correction, Edit, Entry, Kind, Note, Values, Wording
from rules.edits.pages import EditPage, address_of
from rules.edits.preview import differences
from rules.edits.standing import standings
from rules.engine import AnyGame
from rules.languages import LazyText
from rules.parts import INSTALLED_GAMES

LANGUAGES = dict(settings.LANGUAGES)


class LastAction(admin.SimpleListFilter):
    title, parameter_name = gettext_lazy("what was last done"), "last"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Iterable[tuple[Any, Any]]:
        return Action.choices

    def queryset(self, request: HttpRequest, queryset: QuerySet[Edit]) -> QuerySet[Edit]:
        return queryset.filter(last_action=self.value()) if self.value() in Action.values else queryset


class WithStandings(ChangeList):
    """Works out a page's standings together, since each takes the whole overlay."""

    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        for standing in standings(self.result_list):
            vars(standing.edit)["standing"] = standing


class EditAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    FORM: ClassVar[type[forms.EditForm]]
    NEW: ClassVar[LazyText]
    PURPOSE: ClassVar[LazyText]

    change_list_template = "edits/list.html"
    list_display = ("words", "state")
    list_filter = (LastAction,)
    list_per_page = 30
    ordering = ("-updated",)
    search_fields = ("title", *(f"draft__{name}_{code}" for name in ("question", "text") for code in LANGUAGES))
    show_facets = admin.ShowFacets.NEVER

    @admin.display(description=pgettext_lazy("column of edits", "Text"))
    def words(self, edit: Edit) -> str:
        return str(edit)

    @admin.display(description=pgettext_lazy("column of edits", "State"))
    def state(self, edit: Edit) -> str:
        context = {"standing": vars(edit)["standing"], "game": INSTALLED_GAMES.get(edit.game)}
        return render_to_string("edits/parts.html#state", context)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Edit]:
        return Edit.objects.filter(kind=self.model.KIND)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return WithStandings

    def has_delete_permission(self, request: HttpRequest, obj: Edit | None = None) -> bool:
        """An edit is withdrawn, and keeps its history."""
        return False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title, "purpose": self.PURPOSE, "new": self.NEW})

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        game = INSTALLED_GAMES.get(request.GET.get("game", ""))
        games = [each for each in INSTALLED_GAMES.values() if self.model.KIND != Kind.ENTRY or content(each).faq_topics]
        if game is None or game not in games:
            return self._choose(request, games=games)
        return self.begin(request, game)

    def begin(self, request: HttpRequest, game: AnyGame) -> HttpResponse:
        # The form brings back the key that it was given, so that a double tap makes one edit.
        key = request.POST.get("key") or new_key(game)
        if not re.fullmatch(f"{game.id}-[0-9a-f]{{8}}", key):
            raise BadRequest
        return self._page(request, game, key, self.NEW, self.first_values(request))

    def first_values(self, request: HttpRequest) -> Values:
        return {"on": request.GET.get("on", "")}

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        edit, game = self._found(request, object_id)
        return self._page(request, game, edit.key, str(self.opts.verbose_name).capitalize())

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        edit, game = self._found(request, object_id)
        form, revisions = self.FORM(game, edit.key), list(edit.revisions.all())
        context = {
            "title": pgettext_lazy("of an edit", "History"),
            "subtitle": str(edit),
            "edit": edit,
            "edit_url": address_of(edit),
            "revisions": [
                (later, differences(form, earlier.values if earlier else {}, later.values))
                for later, earlier in pairwise([*revisions, None])
                if later
            ],
        }
        return render(request, "edits/history.html", desk.each_context(request) | context)

    def _found(self, request: HttpRequest, object_id: str) -> tuple[Edit, AnyGame]:
        edit = get_object_or_404(self.get_queryset(request), key=unquote(object_id))
        if edit.game not in INSTALLED_GAMES:
            raise Http404
        return edit, INSTALLED_GAMES[edit.game]

    def _choose(self, request: HttpRequest, **choices: object) -> HttpResponse:
        return render(request, "edits/choose.html", desk.each_context(request) | {"title": self.NEW} | choices)

    def _page(
        self, request: HttpRequest, game: AnyGame, key: str, title: LazyText, start: Values | None = None
    ) -> HttpResponse:
        context = {"title": title, "purpose": self.PURPOSE}
        return EditPage(request, self.model.KIND, self.FORM, game, key, context, start or {}).respond()


@admin.register(Entry, site=desk)
class EntryAdmin(EditAdmin):
    FORM = forms.EntryForm
    NEW = gettext_lazy("Write an answer")
    PURPOSE = gettext_lazy("A new question with its answer, for the list of questions and for search.")

    def first_values(self, request: HttpRequest) -> Values:
        asked_in = request.GET.get("language", "")
        language = asked_in if asked_in in LANGUAGES else get_language()
        return {f"question_{language}": request.GET.get("question", ""), "example": request.GET.get("example", "")}


@admin.register(Correction, site=desk)
class CorrectionAdmin(EditAdmin):
    FORM = forms.CorrectionForm
    NEW = gettext_lazy("Correct an answer")
    PURPOSE = gettext_lazy(
        "Better words for an answer that the site has. Visitors are told that the editor reworded it."
    )

    def begin(self, request: HttpRequest, game: AnyGame) -> HttpResponse:
        on = request.GET.get("on", "")
        if (
            own := Edit.objects.filter(kind=Kind.ENTRY, game=game.id, key=on)
            .exclude(key__in=released(game).faq)
            .first()
        ):
            return HttpResponseRedirect(address_of(own))
        if not forms.released_answer(game, on):
            return self._choose(request, game=game, answers=forms.answer_choices(content(game)))
        key = forms.correction_key(game, on)
        if request.method != "POST" and (begun := Edit.objects.filter(key=key).first()):
            return HttpResponseRedirect(address_of(begun))
        return self._page(request, game, key, self.NEW, {"on": on})


@admin.register(Note, site=desk)
class NoteAdmin(EditAdmin):
    FORM = forms.NoteForm
    NEW = gettext_lazy("Add a note")
    PURPOSE = gettext_lazy("A remark beneath a rule or an answer, shown as the editor’s.")


@admin.register(Wording, site=desk)
class WordingAdmin(EditAdmin):
    FORM = forms.WordingForm
    NEW = gettext_lazy("Add a wording")
    PURPOSE = gettext_lazy("A way of asking that search should answer with a certain rule or answer.")
