"""Games, rules and lessons are named by their ids, and a row whose id the content no longer has is passed over."""

from datetime import datetime, timedelta
from typing import Any, NotRequired, TypedDict

from django.db import models
from django.db.models.deletion import Collector
from django.urls import reverse

from quiz.puzzles import Attempt, Question
from rules.web.keys import new_key


class Learner(models.Model):
    """Whatever changes a learner's rows holds the lock on this one."""

    created = models.DateTimeField(auto_now_add=True)


class Device(models.Model):
    """A browser. Only digests are kept, so a copy of the database opens nobody's progress."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="devices")
    cookie_digest = models.CharField(max_length=64, unique=True)
    link_digest = models.CharField(max_length=64, unique=True)


class Answer(models.Model):
    """The first attempt at a question. No page counts these: they are the history from which `Memory` follows."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="answers", db_index=False)
    game = models.CharField(max_length=20)
    key = models.CharField(max_length=100)
    rules = models.JSONField()
    right = models.BooleanField()
    hinted = models.BooleanField(default=False)
    solved_later = models.BooleanField(default=False, db_default=False)
    """It earns the question its tick, and nothing in `Memory`."""
    given = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["learner", "game", "key"], name="one_answer_a_question"),)

    @property
    def shows_knowledge(self) -> bool:
        return self.right and not self.hinted

    @property
    def solved(self) -> bool:
        return self.right or self.solved_later


class Memory(models.Model):
    """How well one rule is known. From `state` on, the fields are those of an FSRS card."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="memories", db_index=False)
    game = models.CharField(max_length=20)
    rule = models.CharField(max_length=60)
    known = models.PositiveIntegerField(default=0)
    missed = models.PositiveIntegerField(default=0)
    run = models.PositiveIntegerField(default=0)
    """Answers known since the last miss."""
    state = models.PositiveSmallIntegerField(default=1)
    step = models.PositiveSmallIntegerField(null=True)
    stability = models.FloatField(null=True)
    difficulty = models.FloatField(null=True)
    reviewed = models.DateTimeField(null=True)
    due = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["learner", "game", "rule"], name="one_memory_a_rule"),)


class Streak(models.Model):
    learner = models.ForeignKey(Learner, models.CASCADE, related_name="streaks", db_index=False)
    game = models.CharField(max_length=20)
    current = models.PositiveIntegerField(default=0)
    best = models.PositiveIntegerField(default=0)
    counter = models.PositiveIntegerField(default=0)
    question = models.JSONField(null=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["learner", "game"], name="one_streak_a_game"),)


class Bookmark(models.Model):
    """How far a learner has come in one lesson."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="bookmarks", db_index=False)
    game = models.CharField(max_length=20)
    lesson = models.CharField(max_length=60)
    solved = models.JSONField(default=list)
    """The numbers of the steps."""
    finished = models.BooleanField(default=False)
    """Stored, so that a lesson stays finished if it later gains a step."""
    updated = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["learner", "game", "lesson"], name="one_bookmark_a_lesson"),)


class Response(TypedDict):
    answer: list[str]
    right: bool
    """Stored, so that no later change to the engine rewrites a score."""
    rules: list[str]
    changes: NotRequired[int]
    """How often an earlier answer was replaced."""
    blank: NotRequired[bool]
    """Handed in unanswered. An empty `answer` does not say so: ticking nothing can be right."""


class Paper(models.Model):
    """The questions, stored whole so that they outlive the generator. They never change.

    One without a room names nobody. A room's is reached only through the room, and never by its `key`.
    """

    key = models.CharField(max_length=32, unique=True, default=new_key)
    game = models.CharField(max_length=20)
    questions = models.JSONField()
    created = models.DateTimeField(auto_now_add=True)
    room = models.OneToOneField("rooms.Room", models.CASCADE, null=True, related_name="paper")
    title = models.CharField(max_length=60, default="", db_default="")
    """What its organiser calls it."""

    def get_absolute_url(self) -> str:
        return self.room.get_absolute_url() if self.room else reverse("exams:paper", args=[self.game, self.key])

    def question(self, place: int) -> Question:
        return Question.load(self.questions[place])

    def for_progress(self, learner: int, place: int, response: Response) -> Answer:
        key = f"test:{self.pk}:{place}"
        return Answer(learner_id=learner, game=self.game, key=key, rules=response["rules"], right=response["right"])


def cascade_unless_in_class(
    collector: Collector, field: "models.Field[Any, Any]", sittings: "models.QuerySet[Sitting]", using: str
) -> None:
    """What a class was given stays with it, or erasing one's progress would turn a second attempt into a first."""
    models.CASCADE(collector, field, sittings.filter(member=None), using)
    models.SET_NULL(collector, field, sittings.exclude(member=None), using)


class Sitting(models.Model):
    """One go at a paper, or at the questions of it that were missed."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    share_key = models.CharField(max_length=32, unique=True, default=new_key)
    game = models.CharField(max_length=20)
    format = models.PositiveSmallIntegerField(default=1)
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="sittings")
    learner = models.ForeignKey(Learner, cascade_unless_in_class, null=True, related_name="sittings")
    member = models.ForeignKey("rooms.Member", models.CASCADE, null=True, related_name="sittings")
    """In a class, whose it is. It then follows the member to a new phone, and the organiser sees it."""
    is_redo = models.BooleanField(default=False)
    places = models.JSONField()
    """Where its questions stand in the paper, from 0."""
    responses = models.JSONField(default=list)
    """In the order of `places`. Until it is handed in the list may stop short, and a question skipped has None."""
    answered = models.PositiveSmallIntegerField(default=0)
    finished = models.BooleanField(default=False)
    updated = models.DateTimeField(auto_now=True)

    def get_absolute_url(self) -> str:
        return reverse("exams:sitting", args=[self.game, self.key])

    @property
    def share_url(self) -> str:
        return reverse("exams:shared", args=[self.game, self.share_key])

    @property
    def total(self) -> int:
        return len(self.places)

    def question(self, number: int) -> Question:
        """Questions are numbered from 1."""
        return self.paper.question(self.places[number - 1])

    def response(self, number: int) -> Response | None:
        found: Response | None = self.responses[number - 1] if number <= len(self.responses) else None
        return found

    def version(self, number: int) -> int:
        """A move counter for each question, so that an old tab cannot overwrite a newer answer."""
        response = self.response(number)
        return 1 + response.get("changes", 0) if response else 0

    @property
    def counter(self) -> int:
        return sum(map(self.version, self.numbers))

    @property
    def numbers(self) -> range:
        return range(1, self.total + 1)

    @property
    def unanswered(self) -> list[int]:
        return [number for number in self.numbers if not self.response(number)]

    @property
    def number(self) -> int:
        """Of the question to resume at: the first that has no answer, or else the last."""
        return next(iter(self.unanswered), self.total)

    @property
    def score(self) -> int:
        return sum(response["right"] for response in self.responses if response)

    @property
    def marked(self) -> list[tuple[int, Response]]:
        """Each place with its response, once it is finished."""
        return list(zip(self.places, self.responses, strict=True))

    @property
    def missed(self) -> list[int]:
        return [place for place, response in self.marked if not response["right"]]


class Night(models.Model):
    """Where a live quiz stands. It changes under its room's lock, and is over once the room is closed."""

    class Stage(models.TextChoices):
        LOBBY = "lobby"
        QUESTION = "question"
        ANSWER = "answer"
        STANDINGS = "standings"

    room = models.OneToOneField("rooms.Room", models.CASCADE, primary_key=True, related_name="night")
    total = models.PositiveSmallIntegerField()
    seconds = models.PositiveSmallIntegerField(default=0)
    """For each question. With 0 there is no timer."""
    number = models.PositiveSmallIntegerField(default=0)
    """Of the latest question asked, from 1."""
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.LOBBY)
    asked = models.DateTimeField(null=True)

    @property
    def step(self) -> str:
        """A move counter: the host's button names the step that it leaves."""
        return f"{self.stage}-{self.number}"

    @property
    def is_asking(self) -> bool:
        return self.stage == self.Stage.QUESTION

    @property
    def revealed(self) -> int:
        """How many questions have had their answers shown. Nothing may be told of a reply to any other."""
        return self.number - self.is_asking

    @property
    def deadline(self) -> datetime | None:
        return self.asked + timedelta(seconds=self.seconds) if self.asked and self.seconds and self.is_asking else None


class Reply(models.Model):
    """A player's one answer in a live quiz. There is none to a question that was asked before they came."""

    member = models.ForeignKey("rooms.Member", models.CASCADE, related_name="replies", db_index=False)
    number = models.PositiveSmallIntegerField()
    response = models.JSONField()
    points = models.PositiveSmallIntegerField(default=0)
    learner = models.ForeignKey(Learner, models.SET_NULL, null=True, related_name="replies")
    """Whose progress hears of it, once the answer is revealed."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "number"], name="one_reply_a_question"),)

    @property
    def attempt(self) -> Attempt | None:
        return None if self.response.get("blank") else Attempt.final(self.response["answer"])
