from datetime import timedelta

import pytest
from bs4 import BeautifulSoup
from django.db import transaction
from django.template import Context, Template
from django.utils import timezone

from rules import live
from rules.live.models import Presence

pytestmark = pytest.mark.django_db


def marks(rf, arguments, **context):
    template = Template(f"{{% load live %}}<p {{% live {arguments} %}}></p>")
    return BeautifulSoup(template.render(Context({"request": rf.get("/en/x/?a=1"), **context})), "html.parser").p


def test_a_listener_is_told_its_own_topics_version_and_nothing_else(client, rf):
    stream = marks(rf, '"room:secret" 0')["data-live-stream"]
    assert "secret" not in stream
    assert client.get(stream).content == b"data: 0\n\n"
    assert [live.changed("room:secret"), live.changed("room:secret"), live.changed("other")] == [1, 2, 1]
    assert client.get(stream).content == b"data: 2\n\n"
    live.changed("room:secret", to=40)
    assert client.get(stream).content == b"data: 40\n\n"


def test_a_change_that_is_rolled_back_is_not_told():
    with transaction.atomic():
        live.changed("room")
        transaction.set_rollback(True)
    assert live.version("room") == 0


def test_a_deadline_is_given_as_a_wait(rf):
    now = timezone.now()
    assert 3_000_000 < int(marks(rf, '"a" 0 until=at', at=now + timedelta(hours=1))["data-live-wait"]) <= 3_600_001
    assert marks(rf, '"a" 0 until=at', at=now - timedelta(hours=1))["data-live-wait"] == "0"


def test_whoever_listens_is_present_until_they_fall_silent(client, rf):
    stream = marks(rf, '"room" 0 who="amina"')["data-live-stream"]
    client.get(stream)
    assert live.present(["amina", "badr"]) == {"amina"}
    Presence.objects.update(updated=timezone.now() - timedelta(seconds=16))
    assert (live.present(["amina"]), set(live.last_seen(["amina", "badr"]))) == (set(), {"amina"})
    client.get(stream)
    assert live.present(["amina"]) == {"amina"}


@pytest.mark.parametrize("token", ["a", "a-b", "a-b-c", "-", "a-b-c-d"])
def test_a_made_up_stream_stores_nothing(client, token):
    assert client.get(f"/live/{token}").status_code == 404
    assert not Presence.objects.exists()
