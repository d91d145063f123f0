"""Games, rules and lessons are named by their ids, and a row whose id the content no longer has is passed over."""

from django.db import models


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
    given = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["learner", "game", "key"], name="one_answer_a_question"),)

    @property
    def shows_knowledge(self) -> bool:
        return self.right and not self.hinted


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
