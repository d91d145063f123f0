from typing import TypedDict

from django.db import models
from django.urls import reverse

from quiz.progress.models import Learner
from quiz.puzzles import Question
from rules.web.keys import new_key


class Response(TypedDict):
    answer: list[str]
    right: bool
    """Stored, so that no later change to the engine rewrites a score."""
    rules: list[str]


class Paper(models.Model):
    """The questions, stored whole so that they outlive the generator. It never changes, and names nobody."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    game = models.CharField(max_length=20)
    questions = models.JSONField()
    created = models.DateTimeField(auto_now_add=True)

    def get_absolute_url(self) -> str:
        return reverse("exams:paper", args=[self.game, self.key])

    def question(self, place: int) -> Question:
        return Question.load(self.questions[place])


class Sitting(models.Model):
    """One go at a paper, or at the questions of it that were missed."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    share_key = models.CharField(max_length=32, unique=True, default=new_key)
    game = models.CharField(max_length=20)
    format = models.PositiveSmallIntegerField(default=1)
    paper = models.ForeignKey(Paper, models.CASCADE, related_name="sittings")
    learner = models.ForeignKey(Learner, models.CASCADE, null=True, related_name="sittings")
    is_redo = models.BooleanField(default=False)
    places = models.JSONField()
    """Where its questions stand in the paper, from 0."""
    responses = models.JSONField(default=list)
    answered = models.PositiveSmallIntegerField(default=0)
    """The move counter."""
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

    @property
    def number(self) -> int:
        """Of the question that is waiting, from 1."""
        return self.answered + 1

    @property
    def score(self) -> int:
        return sum(response["right"] for response in self.responses)

    @property
    def marked(self) -> list[tuple[int, Response]]:
        """Each place with its response, once it is finished."""
        return list(zip(self.places, self.responses, strict=True))

    @property
    def missed(self) -> list[int]:
        return [place for place, response in self.marked if not response["right"]]
