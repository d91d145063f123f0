from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path, re_path

from hakam import errors, offline, views
from hakam.api import api
from rules.agreement import views as agreement
from rules.desk.site import desk
from rules.live import views as live
from rules.previews import views as previews

urlpatterns = [
    path("", views.choose_language),
    path("api/v1/", api.urls),
    path("desk/", desk.urls),
    path("healthz", views.health, name="health"),
    path("live/<slug:token>", live.poll, name="live"),
    path("robots.txt", views.robots),
    path("sitemap.xml", views.sitemap, name="sitemap"),
    path("worker.js", offline.worker, name="worker"),
    *i18n_patterns(
        path("", views.home, name="home"),
        re_path(r"^(?P<page>.+/)?preview\.png\Z", previews.picture),
        path("house-rules/", agreement.in_force, name="house-rules"),
        path("", include(offline)),
        path("", include("rules.urls")),
        path("", include("quiz.urls")),
        path("", include("tutorials.urls")),
    ),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
