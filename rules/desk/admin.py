import re
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest
from django.db.models import F, QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from rules.desk.deciding import DecidingPage
from rules.desk.models import Question, Report, State
from rules.desk.reports import page_name, ways_to_mend
from rules.desk.site import desk


class FromVisitors(admin.ModelAdmin):  # type: ignore[type-arg]
    """Editors read, decide and delete these. They neither add nor rewrite them."""

    ordering = ("-pk",)
    search_fields = ("text",)
    list_per_page = 30
    change_list_template = "desk/list.html"
    sortable_by = ()
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if not all(re.fullmatch(r"[0-9]{1,18}", each) for each in request.POST.getlist(ACTION_CHECKBOX_NAME)):
            raise BadRequest
        return super().changelist_view(request, {"title": str(self.opts.verbose_name_plural).capitalize()})

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_change_permission(request):
            raise Http404
        if (row := self.get_object(request, object_id)) is None:
            messages.warning(request, gettext("That is no longer here: its sender or an editor has deleted it."))
            return HttpResponseRedirect(reverse("desk:index"))
        request.current_app = self.admin_site.name
        return self.page(request, row, self.admin_site.each_context(request) | {"title": str(row)})

    def page(self, request: HttpRequest, row: Any, frame: dict[str, Any]) -> HttpResponse:
        raise NotImplementedError

    @admin.display(description=pgettext_lazy("desk", "text"))
    def words(self, row: Question | Report) -> str:
        return Truncator(row.text).chars(120) or gettext("A table from the referee")

    @admin.display(description=pgettext_lazy("desk", "sent"))
    def day(self, row: Question | Report) -> str:
        return date_format(row.sent, "j F Y")


@admin.register(Question, site=desk)
class QuestionAdmin(FromVisitors):
    list_display = ("words", "state", "day")
    list_filter = ("state",)
    actions = ("dismiss", "reopen")

    def page(self, request: HttpRequest, row: Question, frame: dict[str, Any]) -> HttpResponse:
        return DecidingPage(request, row, frame).respond()

    @admin.action(description=gettext_lazy("Dismiss those that are open"), permissions=["change"])
    def dismiss(self, request: HttpRequest, chosen: QuerySet[Question]) -> None:
        self._move(request, chosen.filter(state=State.OPEN), state=State.DISMISSED, decided=timezone.now())

    @admin.action(description=gettext_lazy("Reopen those that were dismissed"), permissions=["change"])
    def reopen(self, request: HttpRequest, chosen: QuerySet[Question]) -> None:
        self._move(request, chosen.filter(state=State.DISMISSED), state=State.OPEN, decided=None)

    def _move(self, request: HttpRequest, rows: QuerySet[Question], **changes: object) -> None:
        count = rows.update(version=F("version") + 1, editor=request.user.get_username(), **changes)
        messages.success(request, gettext("Questions changed: %(count)d.") % {"count": count})


class IsOpen(admin.SimpleListFilter):
    title = pgettext_lazy("desk", "state")
    parameter_name = "open"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("1", str(State.OPEN.label)), ("0", gettext("Dealt with"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(closed__isnull=self.value() == "1") if self.value() else queryset


@admin.register(Report, site=desk)
class ReportAdmin(FromVisitors):
    list_display = ("words", "about", "standing", "day")
    list_filter = (IsOpen,)
    actions = ("close",)

    def page(self, request: HttpRequest, row: Report, frame: dict[str, Any]) -> HttpResponse:
        this = Report.objects.filter(pk=row.pk)
        match request.POST.get("do"):
            case "close":
                self.close(request, this)
                return HttpResponseRedirect(reverse("desk:index"), status=303)
            case "reopen":
                this.update(closed=None, editor="")
                return HttpResponseRedirect(request.path, status=303)
        context = {"report": row, "page_name": self.about(row), "mends": ways_to_mend(row.page)}
        return TemplateResponse(request, "desk/report.html", frame | context)

    @admin.action(description=gettext_lazy("Mark as dealt with"), permissions=["change"])
    def close(self, request: HttpRequest, chosen: QuerySet[Report]) -> None:
        if chosen.filter(closed=None).update(closed=timezone.now(), editor=request.user.get_username()):
            messages.success(request, gettext("Marked as dealt with."))
        else:
            messages.warning(request, gettext("That had been dealt with already, perhaps by another editor."))

    @admin.display(description=pgettext_lazy("desk", "page"))
    def about(self, report: Report) -> str:
        return page_name(report.page)

    @admin.display(description=pgettext_lazy("desk", "state"))
    def standing(self, report: Report) -> str:
        return gettext("Dealt with") if report.closed else str(State.OPEN.label)
