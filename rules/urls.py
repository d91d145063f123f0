from django.urls import URLPattern, URLResolver, include, path

from rules.agreement import views as agreement
from rules.ask import views as ask
from rules.navigation import SECTIONS
from rules.reading import views as reading
from rules.referee import views as referee
from rules.score import changes
from rules.score import views as score
from rules.search import views as search

READING = [
    path("<game:game>/", reading.guide, name="game"),
    path("<game:game>/rules/", reading.all_rules, name="rules"),
    path("<game:game>/rules/<slug:rule_id>/", reading.rule, name="rule"),
    path("<game:game>/tips/", reading.tips, name="tips"),
    path("<game:game>/cards/", reading.deck, name="cards"),
    path("<game:game>/glossary/", reading.glossary, name="glossary"),
    path("<game:game>/summary/", reading.summary, name="summary"),
    path("<game:game>/faq/", reading.faq, name="faq"),
    path("<game:game>/faq/<slug:entry_id>/", reading.question, name="question"),
]

REFEREE = [
    path("<game:game>/referee/", referee.page, name="page"),
    path("<game:game>/referee/agree/", agreement.agree, name="agree"),
    path("<game:game>/referee/agree/<path:token>/", agreement.agree, name="agreement"),
    path("<game:game>/referee/<path:token>/", referee.ruling, name="ruling"),
]

SHEET = [
    path("", score.sheet, name="sheet"),
    path("rounds/<int:round_id>/", score.correct, name="correct"),
    path("rounds/<int:round_id>/remove/", score.remove, name="remove"),
    path("rounds/<int:round_id>/restore/", score.restore, name="restore"),
    path("adjust/", score.change, {"kind": changes.AdjustmentForm}, name="adjust"),
    path("join/", score.change, {"kind": changes.JoinForm}, name="join"),
    path("leave/", score.change, {"kind": changes.LeaveForm}, name="leave"),
    path("finish/", score.change, {"kind": changes.FinishForm}, name="finish"),
    path("agree/", score.agree, name="agree"),
    path("export.csv", score.export, name="export"),
    path("settings/", score.settings, name="settings"),
    path("share/", score.share, name="share"),
    path("rematch/", score.rematch, name="rematch"),
    path("delete/", score.delete, name="delete"),
]

SCORE: list[URLPattern | URLResolver] = [
    path("<game:game>/score/", score.index, name="index"),
    path("<game:game>/score/follow/<slug:key>/", score.follow, name="follow"),
    path("<game:game>/score/<slug:key>/", include(SHEET)),
]

SECTION = [path(f"{menu}/", reading.section, {"menu": menu}, name=menu) for menu in SECTIONS]

SEARCH = [path("search/", search.page, name="page")]

ASK = [
    path("ask/", ask.ask, name="ask"),
    path("ask/<slug:key>/", ask.question, name="question"),
    path("report/", ask.report, name="report"),
]

urlpatterns = [
    path("", include((READING, "reading"))),
    path("", include((SECTION, "sections"))),
    path("", include((REFEREE, "referee"))),
    path("", include((SCORE, "score"))),
    path("", include((SEARCH, "search"))),
    path("", include((ASK, "ask"))),
    path("", include(("rules.rooms.urls", "rooms"))),
]
