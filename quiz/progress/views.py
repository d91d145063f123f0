from http import HTTPStatus

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from quiz.progress.learners import COOKIE, find_learner, learner_page, lock_learner
from quiz.progress.merging import join, link_token, linked_learner
from quiz.progress.overview import overviews
from rules.links import LinkError
from rules.sharing import shareable
from rules.web import is_htmx, page_with_form, private_page
from rules.web.pages import go_to


@private_page
@require_safe
def page(request: HttpRequest) -> HttpResponse:
    context = {"overviews": overviews(request), "learner": find_learner(request), "done": request.GET.get("done")}
    return render(request, "progress/page.html", context)


@private_page
@require_safe
def carry_on(request: HttpRequest) -> HttpResponse:
    """The home page is the same for everyone, so it asks for this part."""
    if not is_htmx(request):
        return redirect("progress:page")
    if find_learner(request) is None:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "progress/continue.html", {"overview": overviews(request)[0]})


@private_page
@require_safe
def link(request: HttpRequest) -> HttpResponse:
    token = link_token(request)
    if token is None:
        return redirect("progress:page")
    return render(request, "progress/link.html", {"link": shareable(request, reverse("progress:bring", args=[token]))})


@private_page
@learner_page
@page_with_form
def bring(request: HttpRequest, token: str) -> HttpResponse:
    try:
        linked = linked_learner(token)
    except LinkError as error:
        return _refuse(request, error.message, HTTPStatus.BAD_REQUEST)
    if linked and request.method != "POST":
        here = find_learner(request)
        return render(request, "progress/bring.html", {"has_own": here is not None, "is_same": here == linked})
    if linked and join(request, token):
        return go_to(request, f"{reverse('progress:page')}?done=brought")
    return _refuse(request, _("No progress belongs to this link. It may have been erased."), HTTPStatus.NOT_FOUND)


@private_page
@page_with_form
def erase(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "progress/erase.html") if find_learner(request) else redirect("progress:page")
    with transaction.atomic():
        if learner := lock_learner(request):
            learner.delete()
    response = go_to(request, f"{reverse('progress:page')}?done=erased")
    response.delete_cookie(COOKIE, samesite="Lax")
    return response


def _refuse(request: HttpRequest, message: str, status: HTTPStatus) -> HttpResponse:
    return render(request, "progress/refused.html", {"message": message}, status=status)
