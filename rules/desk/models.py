"""What visitors send. No row says who sent it: a question is found again only by its key."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from rules.web.keys import new_key


class State(models.TextChoices):
    OPEN = "open", pgettext_lazy("desk", "Open")
    MATCHED = "matched", pgettext_lazy("desk", "Pointed at an answer")
    WRITTEN = "written", pgettext_lazy("desk", "Given a new entry")
    DISMISSED = "dismissed", pgettext_lazy("desk", "Dismissed")


class Question(models.Model):
    key = models.CharField(max_length=32, unique=True, default=new_key)
    text = models.TextField(pgettext_lazy("desk", "question"))
    """It may be empty if there is a table."""
    language = models.CharField(max_length=8)
    game = models.CharField(max_length=20, default="")
    table = models.TextField(default="")
    """The token of a referee's link, in `game`."""
    sent = models.DateTimeField(pgettext_lazy("desk", "sent"), auto_now_add=True)

    state = models.CharField(pgettext_lazy("desk", "state"), max_length=10, choices=State, default=State.OPEN)
    version = models.PositiveIntegerField(default=0)
    """Counts decisions, so that one made on an old page is refused."""
    editor = models.CharField(max_length=150, default="")
    decided = models.DateTimeField(null=True)
    answer_game = models.CharField(max_length=20, default="")
    answer_kind = models.CharField(max_length=8, default="")
    answer_id = models.CharField(max_length=200, default="")
    wording = models.TextField(default="")
    """As the editor approved it for search."""

    class Meta:
        verbose_name = pgettext_lazy("desk", "question")
        verbose_name_plural = pgettext_lazy("desk", "questions")
        indexes = (models.Index(fields=["state", "sent"]),)

    def __str__(self) -> str:
        # Not its text, which the admin would copy into its log, there to outlast the row.
        return gettext("Question %(number)s") % {"number": self.pk}

    @property
    def private_url(self) -> str:
        return reverse("ask:question", args=[self.key])


class Report(models.Model):
    key = models.CharField(max_length=32, unique=True)
    """Comes with the form, so that one which is sent twice counts once."""
    page = models.TextField()
    """A path on this site, with its query."""
    text = models.TextField(_("what is wrong"))
    sent = models.DateTimeField(pgettext_lazy("desk", "sent"), auto_now_add=True)
    closed = models.DateTimeField(null=True, db_index=True)
    editor = models.CharField(max_length=150, default="")

    class Meta:
        verbose_name = pgettext_lazy("desk", "report")
        verbose_name_plural = pgettext_lazy("desk", "reports")

    def __str__(self) -> str:
        return gettext("Report %(number)s") % {"number": self.pk}
