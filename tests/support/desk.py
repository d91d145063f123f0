"""An editor at the desk. Import the fixtures that a test module needs."""

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import translation

from rules.content import content
from rules.engine import GAMES
from rules.referee.addresses import referee_url

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(1)>\"'&amp; {{ 7 }} %s"


def local_client(**options):
    """The desk opens only over HTTPS or at localhost."""
    return Client(SERVER_NAME="localhost", **options)


def signed_in(name, language="en"):
    client = local_client()
    client.force_login(User.objects.create_superuser(name))
    client.cookies["desk-language"] = language
    return client


@pytest.fixture
def editor(db):
    return signed_in("amina")


def table_url():
    with translation.override("en"):
        return referee_url(content(GAMES["touti"]).rules["beat"].examples[0].scenario)


def sign_in(page, language):
    """Give a browser an editor's session, and open the desk."""
    page.goto("/desk/login/")
    cookies = signed_in("amina", language).cookies
    page.context.add_cookies(
        [{"name": name, "value": each.value, "url": page.url.removesuffix("login/")} for name, each in cookies.items()]
    )
    page.goto("/desk/")
