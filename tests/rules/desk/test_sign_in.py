import io
import re

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.test import Client

from rules.desk.site import desk
from tests.support.desk import editor, local_client, signed_in  # noqa: F401
from tests.support.html import parse

pytestmark = pytest.mark.django_db
PASSWORD = "seven cups and a horse"


@pytest.fixture(autouse=True)
def _quick_hashes_and_fresh_counts(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def command(monkeypatch):
    def run(*arguments, password=PASSWORD):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{password}\n"))
        call_command("editor", *arguments, stdout=io.StringIO())

    return run


def sign_in(client, name="amina", password=PASSWORD, **options):
    return client.post("/desk/login/", {"username": name, "password": password}, **options)


def addresses(patterns, prefix="/desk/"):
    for each in patterns:
        route = prefix + re.sub(r"\(\?P<\w+>([\w|]*)[^)]*\)|<[^>]+>|[$^]", example_argument, str(each.pattern))
        yield from addresses(each.url_patterns, route) if hasattr(each, "url_patterns") else [route]


def example_argument(found):
    return "" if found[0] in "^$" else (found[1] or "1").partition("|")[0]


def test_the_command_makes_an_editor_changes_the_password_and_shuts_them_out(command):
    assert not User.objects.exists()
    command("amina")
    first = local_client()
    assert sign_in(first)["Location"] == "/desk/"
    assert first.get("/desk/").status_code == 200

    command("amina", password="another long one")
    assert first.get("/desk/").status_code == 302
    assert sign_in(first).status_code == 200
    assert sign_in(first, password="another long one").status_code == 302

    command("amina", "--remove")
    assert first.get("/desk/").status_code == 302
    assert sign_in(first, password="another long one").status_code == 200


@pytest.mark.parametrize(
    ("name", "password", "reason"),
    [("amina", "", "too short"), ("amina", "123456789012", "numeric"), ("a b", PASSWORD, "valid username")],
)
def test_the_command_says_why_it_refuses(command, name, password, reason):
    with pytest.raises(CommandError, match=reason):
        command(name, password=password)
    assert not User.objects.exists()


@pytest.mark.parametrize("method", ["get", "post"])
@pytest.mark.parametrize("account", [None, "not an editor"])
def test_no_desk_address_gives_a_stranger_anything(method, account):
    stranger = local_client()
    if account:
        stranger.force_login(User.objects.create_user("guest"))
    walked = set(addresses(desk.get_urls())) - {"/desk/login/", "/desk/language/"}
    assert {"/desk/", "/desk/password_change/", "/desk/jsi18n/"} <= walked
    for address in walked:
        response = getattr(stranger, method)(address)
        assert (response.status_code, response.content) == (302, b""), address
        assert re.fullmatch(r"/desk/(login/\?next=.*)?", response["Location"]), address
        assert response["Cache-Control"] == "private, no-store"
    page = parse(stranger.get("/desk/login/"))
    assert {link["href"] for link in page.select("a")} == {"#main", "/desk/", "/ar/"}


@pytest.mark.parametrize(
    ("request_", "is_allowed"),
    [
        ({"SERVER_NAME": "localhost"}, True),
        ({"SERVER_NAME": "127.0.0.1"}, True),
        ({"secure": True, "REMOTE_ADDR": "192.0.2.1"}, True),
        ({"REMOTE_ADDR": "192.0.2.1"}, False),
        ({}, False),
        ({"SERVER_NAME": "localhost", "REMOTE_ADDR": "192.0.2.1"}, False),
        ({"SERVER_NAME": "localhost", "HTTP_X_FORWARDED_FOR": "192.0.2.1"}, False),
        ({"HTTP_X_FORWARDED_PROTO": "https"}, False),
    ],
)
def test_signing_in_needs_https_or_localhost(command, request_, is_allowed):
    command("amina")
    client = Client()
    assert bool(parse(client.get("/desk/login/", **request_)).select("[type=password]")) == is_allowed
    assert sign_in(client, **request_).status_code == (302 if is_allowed else 403)
    assert Session.objects.exists() == is_allowed


def test_five_wrong_passwords_stop_an_address_and_right_ones_are_not_counted(command, settings):
    command("amina")
    assert [sign_in(local_client()).status_code for _ in range(6)] == [302] * 6
    assert [sign_in(local_client(), f"name{each}").status_code for each in range(6)] == [200] * 5 + [429]
    refused = sign_in(local_client(), headers={"Accept-Language": "en"})
    assert (refused.status_code, 0 < int(refused["Retry-After"]) <= 900) == (429, True)
    assert "Try again in 15 minutes" in refused.text
    assert sign_in(Client(), secure=True, REMOTE_ADDR="192.0.2.1").status_code == 302
    assert not any(b"127.0.0.1" in each.read_bytes() for each in settings.DATA_DIR.iterdir())


def test_many_addresses_together_get_only_so_many_guesses_at_one_name(command):
    command("amina")
    tries = [sign_in(Client(), password="guess", secure=True, REMOTE_ADDR=f"192.0.2.{each}") for each in range(26)]
    assert [each.status_code for each in tries] == [200] * 25 + [429]


def test_the_session_is_the_desks_alone(command, django_assert_num_queries):
    command("amina")
    client = local_client()
    cookie = sign_in(client).cookies["desk"]
    assert (cookie["path"], cookie["httponly"], cookie["samesite"]) == ("/desk/", True, "Lax")
    with django_assert_num_queries(0):
        response = client.get("/en/touti/rules/beat/")
    assert not response.cookies
    assert "Cookie" not in response["Vary"]
    assert not hasattr(response.wsgi_request, "session")


def test_signing_out_ends_the_session(editor):  # noqa: F811
    assert editor.post("/desk/logout/")["Location"] == "/desk/login/"
    assert editor.get("/desk/").status_code == 302


def test_the_switch_changes_the_desks_language_and_comes_back():
    client = local_client()
    assert parse(client.get("/desk/login/", headers={"Accept-Language": "fr"})).html["dir"] == "rtl"
    response = client.post("/desk/language/", {"language": "en", "next": "/desk/login/"}, follow=True)
    assert parse(response).h1.text == "Sign in"
    assert client.get("/")["Location"] == "/ar/"
    assert client.post("/desk/language/", {"language": "xx", "next": "//example.org/"})["Location"] == "/desk/"


@pytest.mark.parametrize("language", ["ar", "en"])
def test_every_desk_page_keeps_to_the_content_security_policy(language):
    client = signed_in("amina", language)
    pages = [client.get(address) for address in addresses(desk.get_urls()) if "autocomplete" not in address]
    pages = [each for each in pages if each.status_code == 200 and "html" in each["Content-Type"]]
    assert len(pages) >= 3
    for response in pages:
        page = parse(response)
        assert "default-src 'self'" in response["Content-Security-Policy"]
        assert (page.html["lang"], len(page.select("h1"))) == (language, 1), response.request["PATH_INFO"]
        assert not page.select("[style], style, script:not([src])"), response.request["PATH_INFO"]
