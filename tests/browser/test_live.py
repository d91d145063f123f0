"""live.js, on a page of the test's own. The test server is WSGI, so the page polls."""

import re
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.http import HttpResponse, HttpResponseRedirect
from django.template import engines
from django.urls import path
from django.utils import timezone
from playwright.sync_api import expect

from hakam.urls import urlpatterns as site_patterns
from rules import live

PAGE = """{% extends "base.html" %}{% load static live %}
{% block head %}<script src="{% static 'js/live.js' %}" defer></script>{% endblock %}
{% block content %}{% partialdef room inline %}
<div id="room" {% live "room" version until=room.until %} hx-target="this" hx-swap="outerHTML">
  {% if refusal %}<p id="refusal" data-live-keep>No</p>{% endif %}
  <h1 data-announce>Version {{ version }}</h1>
  {% for name in room.names %}<div><span>{{ name }}</span></div>{% endfor %}
  <div><form hx-post="/room/">{% csrf_token %}<input name="typed" aria-label="typed"><button>Send</button></form></div>
  <details><summary>More</summary><input type="checkbox" name="tick" aria-label="tick"></details>
  {% if room.until %}<form data-live-due hx-post="/room/">{% csrf_token %}</form>{% endif %}
  {% live_status %}
</div>{% endpartialdef %}{% endblock %}"""
state = SimpleNamespace()


def view(request):
    if state.moved_to:
        return HttpResponseRedirect(state.moved_to)
    if request.method == "POST":
        state.until = None
        live.changed("room")
    context = {"version": live.version("room"), "room": state, "refusal": request.POST.get("typed") == "bad"}
    html = engines["django"].from_string(PAGE).render(context, request)
    return HttpResponse(re.search(r'(?s)<div id="room".*(?=</main>)', html)[0] if request.POST else html)


urlpatterns = [path("room/", view), *site_patterns]


@pytest.fixture
def room(page, settings):
    settings.ROOT_URLCONF = type("Routes", (), {"urlpatterns": urlpatterns})
    vars(state).update(names=[], until=None, moved_to="")
    page.goto("/room/")
    return state


def expect_version(page, version):
    expect(page.locator("h1")).to_have_text(f"Version {version}")


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_change_arrives_round_whatever_the_visitor_is_doing(page, room):
    page.fill("[name=typed]", "bad")
    page.get_by_text("Send").tap()
    expect_version(page, 1)
    page.locator("summary", has_text="More").tap()
    page.check("[name=tick]")
    page.locator("[name=typed]").press_sequentially("half")
    for version, names in enumerate((["Amina", "Badr"], ["Badr"]), 2):
        room.names = names
        live.changed("room")
        expect_version(page, version)
        expect(page.locator("#room > div > span")).to_have_text(names)
        page.keyboard.type("!")
    expect(page.locator("[name=typed]")).to_have_value("half!!")
    expect(page.locator("[name=tick]")).to_be_checked()
    expect(page.locator("[name=tick]")).to_be_visible()
    expect(page.locator("#refusal")).to_be_visible()
    expect(page.locator("#announcer")).to_have_text("Version 3")


def test_a_slow_refresh_does_not_land_over_the_visitors_own_move(page, room):
    held = []
    page.route("**/room/", lambda route: held.append((route, route.fetch())), times=1)
    live.changed("room")
    while not held:
        page.wait_for_timeout(50)
    page.get_by_text("Send").tap()
    expect_version(page, 2)
    page.evaluate("""() => {
        window.shown = [];
        document.addEventListener("live:updated", () => shown.push(document.querySelector("h1").textContent));
    }""")
    held[0][0].fulfill(response=held[0][1])
    live.changed("room")
    expect_version(page, 3)
    assert "Version 1" not in page.evaluate("shown")


def test_a_hidden_tab_stops_listening_and_catches_up_when_it_is_shown(page, room):
    page.clock.install()
    page.reload()
    set_hidden(page, True)
    page.evaluate("() => { const real = fetch; window.calls = 0; window.fetch = (...all) => (calls++, real(...all)); }")
    live.changed("room")
    page.clock.run_for(60_000)
    assert page.evaluate("calls") == 0
    set_hidden(page, False)
    expect_version(page, 1)


def test_a_proxys_error_shows_as_a_lost_connection_until_the_site_is_back(page, room, browser_errors):
    page.route("**/live/*", lambda route: route.fulfill(status=502, body="Bad gateway"))
    expect(page.locator("[data-out-of-touch]")).to_be_visible()
    live.changed("room")
    page.unroute("**/live/*")
    expect_version(page, 1)
    expect(page.locator("[data-out-of-touch]")).to_be_hidden()
    browser_errors.clear()


def test_a_stream_that_a_proxy_holds_back_gives_way_to_polling(page, room):
    page.route(re.compile(r"/live/[^?]+$"), lambda route: None)
    page.clock.install()
    page.reload()
    live.changed("room")
    page.clock.fast_forward(7_000)
    expect_version(page, 1)


def test_the_servers_deadline_sends_its_form_and_a_redirect_is_followed(page, room):
    room.until = timezone.now() + timedelta(milliseconds=300)
    live.changed("room")
    expect_version(page, 2)
    room.moved_to = "/en/"
    live.changed("room")
    expect(page).to_have_url("/en/")


def test_without_a_script_a_button_refreshes(room, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto("/room/")
    live.changed("room")
    page.locator("#room a.button").click()
    expect_version(page, 1)
