from django.urls import path

from quiz.puzzles import fresh, streak, views

app_name = "puzzles"
urlpatterns = [
    path("<game:game>/puzzles/", views.index, name="index"),
    path("<game:game>/puzzles/daily/", fresh.daily, name="daily"),
    path("<game:game>/puzzles/streak/", streak.streak, name="streak"),
    path("<game:game>/puzzles/theme/<slug:theme>/<int:level>/", fresh.on_theme, name="theme"),
    path("<game:game>/puzzles/rule/<slug:rule>/", fresh.on_rule, name="rule"),
    path("<game:game>/puzzles/p/<str:token>/", views.shared, name="shared"),
    path("<game:game>/puzzles/set/<slug:puzzle_id>/", views.curated_puzzle, name="curated"),
]
