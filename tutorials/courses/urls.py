from django.urls import path

from tutorials.courses import views

app_name = "courses"
urlpatterns = [
    path("<game:game>/learn/", views.index, name="index"),
    path("<game:game>/learn/start/", views.start, name="start"),
    path("<game:game>/learn/<slug:lesson_id>/", views.step, name="lesson"),
    path("<game:game>/learn/<slug:lesson_id>/<int:number>/", views.step, name="step"),
    path("<game:game>/learn/<slug:lesson_id>/done/", views.done, name="done"),
]
