from django.urls import include, path

from quiz.exams import classes
from quiz.exams import views as exams
from quiz.night import views as night
from quiz.progress import views as progress
from quiz.puzzles import fresh, streak
from quiz.puzzles import views as puzzles
from quiz.results import views as results

EXAMS = [
    path("<game:game>/test/", exams.index, name="index"),
    path("<game:game>/test/class/", classes.new, name="new-class"),
    path("<game:game>/test/class/<slug:key>/", classes.page, name="class"),
    path("<game:game>/test/paper/<slug:key>/", exams.paper, name="paper"),
    path("<game:game>/test/paper/<slug:key>/worksheet/", exams.worksheet, name="worksheet"),
    path("<game:game>/test/result/<slug:key>/", exams.shared, name="shared"),
    path("<game:game>/test/<slug:key>/", exams.sitting, name="sitting"),
    path("<game:game>/test/<slug:key>/redo/", exams.redo, name="redo"),
]

NIGHT = [
    path("<game:game>/quiz/", night.index, name="index"),
    path("<game:game>/quiz/<slug:key>/", night.room, name="room"),
    path("<game:game>/quiz/<slug:key>/misses/", night.misses, name="misses"),
]

RESULTS = [
    path("<game:game>/results/<slug:owner_key>/", results.page, name="page"),
    path("<game:game>/results/<slug:owner_key>/export.csv", results.export, name="export"),
    path("<game:game>/results/<slug:owner_key>/answers/", results.sheet, {"with_answers": True}, name="answers"),
    path("<game:game>/results/<slug:owner_key>/worksheet/", results.sheet, {"with_answers": False}, name="worksheet"),
]

PROGRESS = [
    path("progress/", progress.page, name="page"),
    path("progress/continue/", progress.carry_on, name="continue"),
    path("progress/link/", progress.link, name="link"),
    path("progress/bring/<str:token>/", progress.bring, name="bring"),
    path("progress/erase/", progress.erase, name="erase"),
]

PUZZLES = [
    path("<game:game>/puzzles/", puzzles.index, name="index"),
    path("<game:game>/puzzles/daily/", fresh.daily, name="daily"),
    path("<game:game>/puzzles/daily/<str:day>/", puzzles.of_the_day, name="dated"),
    path("<game:game>/puzzles/streak/", streak.streak, name="streak"),
    path("<game:game>/puzzles/theme/<slug:theme>/", fresh.on_theme, name="theme"),
    path("<game:game>/puzzles/theme/<slug:theme>/<int:level>/", fresh.on_theme, name="theme"),
    path("<game:game>/puzzles/rule/<slug:rule>/", fresh.on_rule, name="rule"),
    path("<game:game>/puzzles/p/<str:token>/", puzzles.shared, name="shared"),
    path("<game:game>/puzzles/set/<slug:puzzle_id>/", puzzles.curated_puzzle, name="curated"),
]

urlpatterns = [
    path("", include((EXAMS, "exams"))),
    path("", include((NIGHT, "night"))),
    path("", include((RESULTS, "results"))),
    path("", include((PROGRESS, "progress"))),
    path("", include((PUZZLES, "puzzles"))),
]
