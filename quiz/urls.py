from django.urls import include, path

from quiz.exams import views as exams
from quiz.progress import views as progress
from quiz.puzzles import fresh, streak
from quiz.puzzles import views as puzzles

EXAMS = [
    path("<game:game>/test/", exams.index, name="index"),
    path("<game:game>/test/paper/<slug:key>/", exams.paper, name="paper"),
    path("<game:game>/test/paper/<slug:key>/worksheet/", exams.worksheet, name="worksheet"),
    path("<game:game>/test/result/<slug:key>/", exams.shared, name="shared"),
    path("<game:game>/test/<slug:key>/", exams.sitting, name="sitting"),
    path("<game:game>/test/<slug:key>/redo/", exams.redo, name="redo"),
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
    path("", include((PROGRESS, "progress"))),
    path("", include((PUZZLES, "puzzles"))),
]
