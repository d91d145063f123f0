"""An editor at the desk. Import the fixtures that a test module needs."""

import pytest
from django.contrib.auth.models import User
from django.test import Client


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
