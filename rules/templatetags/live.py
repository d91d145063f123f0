from datetime import datetime, timedelta

from django import template
from django.template import Context
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html_join

from rules.live.channels import Listener, channel

register = template.Library()


@register.simple_tag(takes_context=True)
def live(
    context: Context,
    topic: str,
    version: int,
    url: str = "",
    until: datetime | None = None,
    every: int = 0,
    who: str = "",
) -> str:
    """Make an element fetch `url` when the topic passes `version`, at `until`, and every `every` seconds."""
    listener = Listener(channel(topic), channel(who) if who else "")
    marks: dict[str, object] = {
        "": url or context["request"].get_full_path(),
        "-stream": reverse("live", args=[listener.token]),
        "-version": version,
    }
    if until:  # as a wait, because a phone's clock may be wrong
        marks["-wait"] = max(0, (until - timezone.now()) // timedelta(milliseconds=1) + 1)
    if every:
        marks["-every"] = every
    return format_html_join(" ", 'data-live{}="{}"', marks.items())


@register.inclusion_tag("live/status.html", takes_context=True)
def live_status(context: Context, url: str = "") -> dict[str, object]:
    """The warning of a lost connection, and without a script the button that does the script's job."""
    return {"url": url or context["request"].get_full_path()}
