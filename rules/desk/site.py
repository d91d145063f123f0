"""The admin site. Other apps register their models on `desk`."""

from http import HTTPStatus
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language, get_language_info, gettext_lazy
from django.views.decorators.http import require_POST

from rules.desk.home import home_context
from rules.desk.middleware import LANGUAGE_COOKIE, PREFIX
from rules.desk.sign_in import SignInForm
from rules.languages import COMPLETE_LANGUAGES
from rules.web.keys import A_YEAR


class Desk(admin.AdminSite):
    site_header = site_title = index_title = gettext_lazy("The editor’s desk")
    enable_nav_sidebar = False
    index_template = "desk/home.html"
    login_template = "desk/sign_in.html"
    login_form = SignInForm

    def get_urls(self) -> list[URLPattern | URLResolver]:
        return [path("language/", switch_language, name="language"), *super().get_urls()]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context = super().each_context(request)
        tabs = [model for app in context["available_apps"] for model in app["models"] if model["admin_url"]]
        tabs.sort(key=lambda tab: list(self._registry).index(tab["model"]))  # the same order in any language
        return context | {
            "tabs": [tab | {"is_current": request.path.startswith(tab["admin_url"])} for tab in tabs],
            "other_languages": [get_language_info(code) for code in COMPLETE_LANGUAGES if code != get_language()],
        }

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        return super().index(request, home_context(request))

    def app_index(self, request: HttpRequest, app_label: str, extra_context: dict[str, Any] | None = None) -> Any:
        return HttpResponseRedirect(reverse("desk:index"))

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        response = super().login(request, extra_context)
        if isinstance(response, TemplateResponse) and (seconds := (response.context_data or {})["form"].retry_after):
            response.status_code = HTTPStatus.TOO_MANY_REQUESTS
            response["Retry-After"] = seconds
        return response

    def logout(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        response = super().logout(request, extra_context)
        return HttpResponseRedirect(reverse("desk:login")) if response.status_code == 200 else response


@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    """Django's own view would set a cookie that also chooses the language of the visitors' pages."""
    back = request.POST.get("next", "")
    is_ours = back.startswith(PREFIX) and back.isprintable() and url_has_allowed_host_and_scheme(back, None)
    response = HttpResponseRedirect(back if is_ours else PREFIX, status=303)
    if (language := request.POST.get("language", "")) in COMPLETE_LANGUAGES:
        response.set_cookie(
            LANGUAGE_COOKIE, language, A_YEAR, path=PREFIX, secure=request.is_secure(), httponly=True, samesite="Lax"
        )
    return response


desk = Desk(name="desk")
desk.disable_action("delete_selected")
