from django.urls import include, path

from rules.score import views

app_name = "score"

editing = [
    path("", views.sheet, name="sheet"),
    path("rounds/<int:round_id>/", views.correct, name="correct"),
    path("rounds/<int:round_id>/remove/", views.remove, name="remove"),
    path("rounds/<int:round_id>/restore/", views.restore, name="restore"),
    path("settings/", views.settings, name="settings"),
    path("share/", views.share, name="share"),
    path("rematch/", views.rematch, name="rematch"),
    path("delete/", views.delete, name="delete"),
]

urlpatterns = [
    path("<game:game>/score/", views.index, name="index"),
    path("<game:game>/score/follow/<slug:key>/", views.follow, name="follow"),
    path("<game:game>/score/<slug:key>/", include(editing)),
]
