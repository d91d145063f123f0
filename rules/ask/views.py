from http import HTTPStatus
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from rules.ask.asked import REMEMBERED, Asked, own_questions
from rules.ask.forms import LONGEST_REPORT, QuestionForm, ReportForm, own_page
from rules.desk.models import Question, Report, State
from rules.desk.questions import answer_of, table_at
from rules.parts import INSTALLED_GAMES
from rules.search import LONGEST_QUERY
from rules.web import Limit, is_htmx, page_with_form, private_page
from rules.web.keys import new_key
from rules.web.pages import Respond, go_to, view_decorator

AN_HOUR = 60 * 60
QUESTIONS = Limit("questions", 60, AN_HOUR)
REPORTS = Limit("reports", 60, AN_HOUR)
MOST_OPEN = 5000
"""Of each kind. Many addresses together cannot fill the disk, or bury the desk."""


@view_decorator
def from_this_site(request: HttpRequest, respond: Respond) -> HttpResponseBase:
    """The CSRF guard of a form on a cached page, which can hold no token: a browser says where a POST came from."""
    own = f"{request.scheme}://{request.get_host()}"
    if site := request.headers.get("Sec-Fetch-Site"):
        is_ours = site in {"same-origin", "none"}
    else:
        is_ours = request.headers.get("Origin", own) == own
    if request.method == "POST" and not is_ours:
        raise PermissionDenied
    return respond()


@csrf_exempt
@private_page
@page_with_form
@from_this_site
def ask(request: HttpRequest) -> HttpResponse:
    given = request.POST if request.method == "POST" else request.GET
    form = QuestionForm(given if request.method == "POST" else None)
    if form.is_valid():
        # The same question from the same browser is a double tap, or Back and the button again.
        sent = own_questions(request).filter(state=State.OPEN, **form.cleaned_data).first()
        if sent or _has_room(form, Question.objects.filter(state=State.OPEN).count()):
            if sent is None:
                QUESTIONS.spend(request)
                sent = Question.objects.create(language=request.LANGUAGE_CODE, **form.cleaned_data)
            return REMEMBERED.remember(request, go_to(request, sent.private_url), sent.key)
    game = INSTALLED_GAMES.get(given.get("game", ""))
    table = table_at(given.get("game", ""), given.get("table", ""))
    context = {
        "text": given.get("text", ""),
        "chosen_game": game,
        "games": INSTALLED_GAMES.values(),
        "table": table,
        "token": given["table"] if table else "",
        "longest": LONGEST_QUERY,
        "is_withdrawn": "withdrawn" in request.GET,
    }
    return _form_page(request, "ask/ask.html", form, context)


@private_page
@page_with_form
def question(request: HttpRequest, key: str) -> HttpResponse:
    """A POST withdraws it."""
    if request.method == "POST":
        Question.objects.filter(key=key).delete()
        return go_to(request, f"{reverse('ask:ask')}?withdrawn")
    sent = get_object_or_404(Question, key=key)
    context = {
        "asked": Asked(sent, answer_of(sent)),
        "table": table_at(sent.game, sent.table),
        "link": request.build_absolute_uri(sent.private_url),
        "is_remembered": key in REMEMBERED.keys(request),
    }
    return render(request, "ask/question.html", context)


@private_page
@page_with_form
def report(request: HttpRequest) -> HttpResponse:
    page = own_page(request.GET.get("page", ""))
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid() and _has_room(form, Report.objects.filter(closed=None).count()):
        REPORTS.spend(request)
        # Back, a change of wording and the button again make a second report, where a double tap does not.
        key, text = form.cleaned_data["key"], form.cleaned_data["text"]
        first, _is_new = Report.objects.get_or_create(key=key, defaults={"page": page, "text": text})
        if first.text != text:
            Report.objects.create(key=new_key(), page=page, text=text)
        return go_to(request, reverse("ask:report", query={"page": page, "sent": 1}))
    context = {
        "page": page,
        "text": request.POST.get("text", ""),
        "key": new_key(),
        "longest": LONGEST_REPORT,
        "is_sent": "sent" in request.GET,
    }
    return _form_page(request, "ask/report.html", form, context)


def _has_room(form: forms.Form, waiting: int) -> bool:
    if waiting >= MOST_OPEN:
        form.add_error(None, _("The editor has more waiting than they can read. Please try again in a few days."))
    return waiting < MOST_OPEN


def _form_page(request: HttpRequest, template: str, form: forms.Form, context: dict[str, Any]) -> HttpResponse:
    problem = " ".join(str(message) for messages in form.errors.values() for message in messages)
    status = HTTPStatus.UNPROCESSABLE_ENTITY if problem else HTTPStatus.OK
    if problem and is_htmx(request):
        return render(request, "errors/notice.html", {"message": problem}, status=status)
    return render(request, template, context | {"problem": problem}, status=status)
