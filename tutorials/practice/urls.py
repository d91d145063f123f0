from django.urls import path

from tutorials.practice import views
from tutorials.practice.touti import views as touti

app_name = "practice"

urlpatterns = [
    path("<game:game>/play/", views.index, name="index"),
    path("<game:game>/play/<slug:key>/", views.table, name="table"),
    path("<game:game>/play/<slug:key>/log/", views.log, name="log"),
    path("<game:game>/play/<slug:key>/review/<int:number>/", touti.review, name="review"),
    path("<game:game>/play/<slug:key>/review/<int:number>/replay/", touti.replay, name="replay"),
]
