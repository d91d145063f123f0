from django.urls import path

from quiz.progress import views

app_name = "progress"
urlpatterns = [
    path("progress/", views.page, name="page"),
    path("progress/continue/", views.carry_on, name="continue"),
    path("progress/link/", views.link, name="link"),
    path("progress/bring/<str:token>/", views.bring, name="bring"),
    path("progress/erase/", views.erase, name="erase"),
]
