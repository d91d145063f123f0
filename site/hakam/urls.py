from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from hakam import home, views

urlpatterns = [
    path("", views.choose_language),
    path("healthz", views.health, name="health"),
    path("robots.txt", views.robots),
    path("sitemap.xml", views.sitemap, name="sitemap"),
    *i18n_patterns(
        path("", home.home, name="home"),
        path("", include("rules.urls")),
        path("", include("quiz.urls")),
        path("", include("tutorials.urls")),
    ),
]
