from django.urls import path

from quiz.exams import views

app_name = "exams"
urlpatterns = [
    path("<game:game>/test/", views.index, name="index"),
    path("<game:game>/test/paper/<slug:key>/", views.paper, name="paper"),
    path("<game:game>/test/paper/<slug:key>/worksheet/", views.worksheet, name="worksheet"),
    path("<game:game>/test/result/<slug:key>/", views.shared, name="shared"),
    path("<game:game>/test/<slug:key>/", views.sitting, name="sitting"),
    path("<game:game>/test/<slug:key>/redo/", views.redo, name="redo"),
]
