import pytest
from django.template import Context, Template
from django.template.loader import render_to_string

from tests.support.html import parse


def test_the_language_switch_keeps_the_page_and_its_state(client):
    page = parse(client.get("/ar/touti/rules/beat/?from=chat"))
    assert page.select_one(".language-switch")["href"] == "/en/touti/rules/beat/?from=chat"
    assert page.select_one("link[rel=canonical]")["href"] == "http://testserver/ar/touti/rules/beat/"


@pytest.mark.parametrize(("language", "direction"), [("ar", "rtl"), ("en", "ltr")])
def test_the_page_has_its_languages_direction(client, language, direction):
    html = parse(client.get(f"/{language}/")).html
    assert (html["lang"], html["dir"]) == (language, direction)


def test_a_rules_page_is_under_the_rules_tab_and_switches_game_there(client):
    page = parse(client.get("/en/dunya/rules/stop/"))
    assert len(page.select(".site-nav a")) == 4
    assert page.select_one(".site-nav [aria-current]").text == "Look up"
    assert page.select_one(".section-tabs [aria-current]")["href"] == "/en/dunya/rules/"
    assert [link["href"] for link in page.select(".game-switch a")] == ["/en/touti/rules/", "/en/dunya/rules/"]


def test_the_frame_needs_no_request(language):
    assert f'<html lang="{language}"' in render_to_string("base.html")


def test_a_title_cannot_leave_its_attribute():
    page = Template('{% extends "base.html" %}{% block title %}"a" {{ name }}{% endblock %}')
    assert 'content="&quot;a&quot; &lt;b&gt;"' in page.render(Context({"name": "<b>"}))
