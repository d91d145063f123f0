from django.urls import include, path

from tutorials.courses import views as courses
from tutorials.friends import views as friends
from tutorials.games import own_urls
from tutorials.practice import views as practice
from tutorials.slides import views as slides
from tutorials.walkthroughs import views as walkthroughs

COURSES = [
    path("<game:game>/learn/", courses.index, name="index"),
    path("<game:game>/learn/start/", courses.start, name="start"),
    path("<game:game>/learn/<slug:lesson_id>/", courses.step, name="lesson"),
    path("<game:game>/learn/<slug:lesson_id>/<int:number>/", courses.step, name="step"),
    path("<game:game>/learn/<slug:lesson_id>/done/", courses.done, name="done"),
]

PRACTICE = [
    path("<game:game>/play/", practice.index, name="index"),
    path("<game:game>/play/<slug:key>/", practice.table, name="table"),
    path("<game:game>/play/<slug:key>/log/", practice.log, name="log"),
    *own_urls,
]

FRIENDS = [
    path("<game:game>/friends/", friends.start, name="start"),
    path("<game:game>/friends/<slug:key>/", friends.table, name="table"),
    path("<game:game>/friends/<slug:key>/log/", friends.log, name="log"),
]

WALKTHROUGHS = [
    path("<game:game>/walkthroughs/", walkthroughs.index, name="index"),
    path("<game:game>/walkthroughs/<slug:walkthrough_id>/", walkthroughs.step, name="walkthrough"),
    path("<game:game>/walkthroughs/<slug:walkthrough_id>/<int:number>/", walkthroughs.step, name="step"),
    path("<game:game>/walkthroughs/<slug:walkthrough_id>/hands/", walkthroughs.hands, name="hands"),
]

SLIDES = [
    path("<game:game>/teach/", slides.slide, name="first"),
    path("<game:game>/teach/<int:number>/", slides.slide, name="slide"),
    path("<game:game>/teach/<int:number>/<int:step>/", slides.slide, name="step"),
]

urlpatterns = [
    path("", include((COURSES, "courses"))),
    path("", include((PRACTICE, "practice"))),
    path("", include((FRIENDS, "friends"))),
    path("", include((WALKTHROUGHS, "walkthroughs"))),
    path("", include((SLIDES, "slides"))),
]
