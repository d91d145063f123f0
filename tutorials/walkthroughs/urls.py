from django.urls import path

from tutorials.walkthroughs import views

app_name = "walkthroughs"
urlpatterns = [
    path("<game:game>/walkthroughs/", views.index, name="index"),
    path("<game:game>/walkthroughs/<slug:walkthrough_id>/", views.step, name="walkthrough"),
    path("<game:game>/walkthroughs/<slug:walkthrough_id>/<int:number>/", views.step, name="step"),
    path("<game:game>/walkthroughs/<slug:walkthrough_id>/hands/", views.hands, name="hands"),
]
