"""Links as chats pass them on, and requests as caches, monitors and older browsers make them."""

import re
from urllib.parse import quote, urlsplit

import pytest
from django.urls import URLResolver, get_resolver

from hakam import environment
from hakam.middleware.conventions import HTMX_HEADERS
from hakam.middleware.page_cache import KEY_FIELDS
from rules.links import pack
from tests.support.processes import ROOT, hakam

ENDINGS = [")", ").", "،", " ", "\u200f", "\u200e)", "\u2069", "»", "...", "*", " شكرا", "،thanks", "👍", "\n"]


def led_to(client, address):
    response = client.get(address, headers={"Host": "localhost"})
    return response.status_code == 302 and response["Location"]


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    "link",
    [
        "/",
        "/en/",
        "/sitemap.xml",
        "/ar/touti/rules/beat/",
        "/ar/touti/rules/beat/preview.png",
        f"/ar/touti/score/follow/{'a' * 24}/",
        f"/en/touti/score/{'a' * 24}/export.csv",
        f"/en/dunya/puzzles/p/{pack([])}_-/",
        "/api/v1/touti/rules",
    ],
)
def test_what_is_stuck_to_a_links_end_is_dropped(client, link, ending):
    assert led_to(client, link + quote(ending)) == link
    if link != "/" and link.endswith("/"):
        assert led_to(client, link[:-1] + quote(ending)) == link


def routes(patterns, before=""):
    for each in patterns:
        route = before + str(each.pattern)
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


def test_that_holds_for_every_route(client):
    samples = {"game": "touti", "int": "1"}
    links = [
        "/" + re.sub(r"<(?:(\w+):)?\w+>", lambda found: samples.get(found[1], "abc"), route)
        for route in routes(get_resolver().url_patterns)
        if "(?P" not in route
    ]
    assert len(links) > 80
    assert [link for link in links if led_to(client, f"{link})") != link] == []


@pytest.mark.parametrize("ending", [")", ").", "،", " ", "\u200f"])
@pytest.mark.parametrize("link", ["/ar/dunya/faq/?card=gift", "/en/touti/play/?level=1&key=abc", "/en/learn/?all"])
def test_so_is_what_is_stuck_to_its_query(client, link, ending):
    assert led_to(client, link + quote(ending)) == link


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("/en/search/?q=ghna!", 200),
        ("/en/touti/?name=Ali+(2)", 200),
        ("/en/touti/?add=%3F", 200),
        ("/en/touti/rules/be)at/", 404),
        ("/en/touti/rules/غير/", 404),
        ("/en/nowhere/)", 404),
        ("/%2Fhakam.example/)", 404),
    ],
)
def test_what_was_typed_and_what_leads_nowhere_stay_as_they_are(client, address, status):
    assert client.get(address).status_code == status


def test_every_htmx_header_that_is_read_is_in_vary_and_in_the_page_caches_key(client):
    files = (file for folder in ("site", "rules", "quiz", "tutorials") for file in (ROOT / folder).rglob("*.py"))
    source = "".join(file.read_text() for file in [*files, *(ROOT / "templates").rglob("*.html")])
    by_name = re.findall(r'request\.headers(?:\.get\(|\[)"(HX-[\w-]+)', source)
    by_attribute = [f"HX-{name.title().replace('_', '-')}" for name in re.findall(r"request\.htmx\.(\w+)", source)]
    assert {*by_name, *by_attribute} == set(HTMX_HEADERS)
    assert {f"HTTP_{name.upper().replace('-', '_')}" for name in HTMX_HEADERS} <= set(KEY_FIELDS)
    for address in ("/en/search/?q=", "/en/touti/referee/", "/en/nowhere/"):
        assert set(client.get(address)["Vary"].split(", ")) >= set(HTMX_HEADERS)


@pytest.mark.parametrize("path", ["touti/rules", "search?q=ghna", "openapi.json", "chess/rules", "touti/referee"])
def test_the_api_answers_head_as_it_does_get(client, path):
    got, head = client.get(f"/api/v1/{path}"), client.head(f"/api/v1/{path}")
    assert (head.status_code, head.headers, head.content) == (got.status_code, got.headers, b"")
    assert client.delete("/api/v1/touti/rules")["Allow"] == "GET, HEAD"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("https://مثال.إختبار/", "https://xn--mgbh0fb.xn--kgbechtv"),
        ("http://مثال.example:8000", "http://xn--mgbh0fb.example:8000"),
        ("https://Hakam.Example", "https://hakam.example"),
    ],
)
def test_the_public_address_is_read_as_browsers_send_it(monkeypatch, typed, sent):
    monkeypatch.setenv("HAKAM_URL", typed)
    assert environment.origin("HAKAM_URL") == urlsplit(sent)


def test_a_site_on_an_arabic_domain_passes_its_host_check(tmp_path):
    ask = "from django.test import Client; print(Client().get('/robots.txt', HTTP_HOST='xn--mgbh0fb.example').text)"
    said = hakam("shell", "--command", ask, data_dir=tmp_path, HAKAM_URL="http://مثال.example").stdout
    assert "http://xn--mgbh0fb.example/sitemap.xml" in said
