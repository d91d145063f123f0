"""Where a learner stands in a course."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from quiz.models import Bookmark
from quiz.progress.answers import bookmarks
from quiz.progress.overview import Suggestion, Tally, Urgency
from rules.engine import AnyGame
from tutorials.courses.course import Lesson, Part, course
from tutorials.courses.timing import minutes

HEADINGS = {
    Part.FIRST: (
        gettext_lazy("First part: up to your first round"),
        gettext_lazy("All that you need to sit down and play."),
    ),
    Part.RULES: (
        gettext_lazy("Second part: every rule"),
        gettext_lazy("Each rule in full, with the cases that start arguments."),
    ),
    Part.PLAYING_WELL: (
        gettext_lazy("A second course: playing well"),
        gettext_lazy("Which of the allowed moves to choose. This is our advice, not rules."),
    ),
}


def about(count: int) -> str:
    return ngettext("About %(count)d minute", "About %(count)d minutes", count) % {"count": count}


def step_key(lesson: Lesson, number: int) -> str:
    """Names the step among a learner's answers."""
    return f"lesson:{lesson.id}:{number}"


def step_url(game: AnyGame, lesson: Lesson, number: int = 1) -> str:
    if number > len(lesson.steps):
        return reverse("courses:done", args=[game, lesson.id])
    if number == 1:
        return reverse("courses:lesson", args=[game, lesson.id])
    return reverse("courses:step", args=[game, lesson.id, number])


@dataclass(frozen=True, slots=True)
class LessonProgress:
    game: AnyGame
    lesson: Lesson
    bookmark: Bookmark | None

    @property
    def time(self) -> str:
        return about(minutes(self.game, [self.lesson]))

    @property
    def unsolved(self) -> list[int]:
        solved = self.bookmark.solved if self.bookmark else ()
        return [number for number in range(1, len(self.lesson.steps) + 1) if number not in solved]

    @property
    def finished(self) -> bool:
        # Two devices may each have solved a part of it before they were merged.
        return self.bookmark is not None and (self.bookmark.finished or not self.unsolved)

    @property
    def number(self) -> int:
        """The step to open: the first that is unsolved, or the very first to do the lesson again."""
        return 1 if self.finished else self.unsolved[0]

    @property
    def url(self) -> str:
        return step_url(self.game, self.lesson, self.number)

    @property
    def step_count(self) -> str:
        return _("Step %(number)s of %(total)s") % {"number": self.number, "total": len(self.lesson.steps)}


@dataclass(frozen=True, slots=True)
class PartProgress:
    part: Part
    title: str
    summary: str
    time: str
    places: Sequence[LessonProgress]

    @property
    def finished(self) -> int:
        return sum(place.finished for place in self.places)


def by_part(game: AnyGame, lessons: Sequence[LessonProgress]) -> Iterator[PartProgress]:
    for part, (title, summary) in HEADINGS.items():
        if own := [place for place in lessons if place.lesson.part is part]:
            time = about(minutes(game, (place.lesson for place in own)))
            yield PartProgress(part, str(title), str(summary), time, own)


def place_in(request: HttpRequest, game: AnyGame, lesson: Lesson) -> LessonProgress:
    return LessonProgress(game, lesson, bookmarks(request, game).get(lesson.id))


def for_progress_page(request: HttpRequest, game: AnyGame) -> Iterator[Suggestion | Tally]:
    lessons = places(request, game)
    finished = sum(place.finished for place in lessons)
    count = _("Lessons finished: %(finished)s of %(total)s") % {"finished": finished, "total": len(lessons)}
    touched = max((place.bookmark.updated for place in lessons if place.bookmark), default=None)
    yield Tally("lessons", "learn", count, reverse("courses:index", args=[game]), touched)
    if suggestion := next_lesson(lessons):
        yield suggestion


def places(request: HttpRequest, game: AnyGame) -> list[LessonProgress]:
    marked = bookmarks(request, game)
    return [LessonProgress(game, lesson, marked.get(lesson.id)) for lesson in course(game).values()]


def next_lesson(lessons: Sequence[LessonProgress]) -> Suggestion | None:
    """The lesson last touched, or else the next that is unfinished, going round to any that was skipped."""
    touched = [(place.bookmark.updated, index) for index, place in enumerate(lessons) if place.bookmark]
    when, latest = max(touched) if touched else (None, 0)
    place = next((each for each in (*lessons[latest:], *lessons[:latest]) if not each.finished), None)
    if place is None:
        return None
    title, summary = {"title": place.lesson.title}, str(place.lesson.summary)
    if place.bookmark:
        heading = _("Continue the lesson: %(title)s") % title
        return Suggestion(Urgency.UNFINISHED, "learn", heading, place.step_count, place.url, when)
    if touched:
        return Suggestion(Urgency.NEXT_IN_LINE, "learn", _("Next lesson: %(title)s") % title, summary, place.url, when)
    return Suggestion(Urgency.UNTRIED, "learn", _("Start the first lesson"), summary, place.url)
