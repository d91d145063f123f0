from django.urls import path

from rules.referee import agreement, views

app_name = "referee"

urlpatterns = [
    path("<game:game>/referee/", views.page, name="page"),
    path("<game:game>/referee/agree/", agreement.agree, name="agree"),
    path("<game:game>/referee/agree/<path:token>/", agreement.agree, name="agreement"),
    path("<game:game>/referee/<path:token>/", views.ruling, name="ruling"),
]
