from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rules.live import presence
from rules.live.channels import Listener
from rules.live.topics import versions
from rules.web import private_page

EVENT_STREAM = "text/event-stream"


def event(version: int) -> bytes:
    """All that a listener is ever told, so that nothing hidden can leak this way."""
    return b"data: %d\n\n" % version


@private_page
@require_safe
def poll(request: HttpRequest, token: str) -> HttpResponse:
    """A stream of one event, which holds no thread. `hakam.asgi` answers this address itself, and keeps it open."""
    listener = Listener.from_token(token)
    if listener is None:
        raise Http404
    if listener.who:
        presence.note_if_due(listener.who)
    return HttpResponse(event(versions([listener.topic])[listener.topic]), content_type=EVENT_STREAM)
