from django.urls import path

from rules.reading import views

app_name = "reading"
urlpatterns = [
    path("<game:game>/", views.guide, name="game"),
    path("<game:game>/rules/", views.all_rules, name="rules"),
    path("<game:game>/rules/<slug:rule_id>/", views.rule, name="rule"),
    path("<game:game>/cards/", views.deck, name="cards"),
    path("<game:game>/glossary/", views.glossary, name="glossary"),
    path("<game:game>/summary/", views.summary, name="summary"),
    path("<game:game>/faq/", views.faq, name="faq"),
    path("<game:game>/faq/<slug:entry_id>/", views.question, name="question"),
]
