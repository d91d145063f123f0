from typing import Any, ClassVar

from django.db import models
from django.utils.text import Truncator
from django.utils.translation import get_language, pgettext_lazy

Values = dict[str, Any]
"""A form's fields, as an editor filled them in."""


class Kind(models.TextChoices):
    ENTRY = "entry"
    CORRECTION = "correction"
    NOTE = "note"
    WORDING = "wording"


class Action(models.TextChoices):
    DRAFT = "draft", pgettext_lazy("history of an edit", "Saved as a draft")
    PUBLISH = "publish", pgettext_lazy("history of an edit", "Published")
    WITHDRAW = "withdraw", pgettext_lazy("history of an edit", "Withdrawn")


class Edit(models.Model):
    """It names content by id and holds no key into it, so no release can take it away."""

    KIND: ClassVar[Kind]

    key = models.SlugField(primary_key=True, max_length=100)
    """Of an FAQ entry, also its id."""
    kind = models.CharField(max_length=12, choices=Kind)
    game = models.CharField(max_length=32)
    title = models.TextField()
    """Its question or its text, in the first language that it has."""
    draft = models.JSONField()
    version = models.PositiveIntegerField()
    last_action = models.CharField(max_length=12, choices=Action)
    published = models.JSONField(null=True)
    """In the form of a content file. Null while visitors are shown nothing of it."""
    published_version = models.PositiveIntegerField(default=0)
    beneath = models.JSONField(default=dict)
    """The release's texts on which it rested when it was published, by id and language."""
    created = models.DateTimeField(auto_now_add=True)
    updated = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        in_own_language = (self.draft.get(f"{name}_{get_language()}") for name in ("question", "text"))
        return Truncator(next(filter(None, in_own_language), self.title)).chars(120)


class Revision(models.Model):
    edit = models.ForeignKey(Edit, models.CASCADE, related_name="revisions")
    version = models.PositiveIntegerField()
    action = models.CharField(max_length=12, choices=Action)
    values = models.JSONField()
    editor = models.CharField(max_length=150)
    """A name, which outlasts the account."""
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["edit", "version"], name="one_revision_a_version")]
        ordering = ["-version"]


class Entry(Edit):
    KIND = Kind.ENTRY

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("kind of edit", "answer")
        verbose_name_plural = pgettext_lazy("kind of edit", "answers")


class Correction(Edit):
    KIND = Kind.CORRECTION

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("kind of edit", "correction")
        verbose_name_plural = pgettext_lazy("kind of edit", "corrections")


class Note(Edit):
    KIND = Kind.NOTE

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("kind of edit", "note")
        verbose_name_plural = pgettext_lazy("kind of edit", "notes")


class Wording(Edit):
    KIND = Kind.WORDING

    class Meta:
        proxy = True
        verbose_name = pgettext_lazy("kind of edit", "wording")
        verbose_name_plural = pgettext_lazy("kind of edit", "wordings")
