import pytest
from django.urls import reverse

from rules.engine import GAMES
from rules.navigation import SECTIONS, menus
from tests.support.html import parse


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_offered_for_all_four_things(client, language, game):
    home = parse(client.get(f"/{language}/"))
    assert len(home.select("main a")) <= 2 * len(GAMES) + 2
    for section, path in zip(home.select(".site-nav a"), ("rules", "learn", "puzzles", "referee"), strict=True):
        page = parse(client.get(section["href"]))
        assert page.select(f'main a[href="/{language}/{game}/{path}/"]')
        assert page.select_one(".site-nav [aria-current]")["href"] == section["href"]


@pytest.mark.django_db
@pytest.mark.parametrize("game", GAMES)
def test_one_tap_leads_to_a_lessons_table(client, game):
    start = parse(client.get("/en/")).select_one(f".banner-{game} .button")["href"]
    response = client.get(start, follow=True)
    assert response.request["PATH_INFO"].startswith(f"/en/{game}/learn/")
    assert parse(response).select("main [data-card]")


@pytest.mark.django_db
def test_every_tab_of_every_game_is_within_three_taps(client):
    tabs = {
        reverse(entry.route, args=[game])
        for section in SECTIONS
        for entry in menus[section]
        for game in GAMES.values()
        if entry.offered(game)
    }
    assert len(tabs) > 30
    reached = {reverse("home")}
    signposts = tabs | reached | {reverse(f"sections:{section}") for section in SECTIONS}
    for _tap in range(3):
        pages = [parse(client.get(address, follow=True)) for address in reached & signposts]
        # A link inside a closed menu costs a further tap.
        reached |= {link["href"] for page in pages for link in page.select("a[href]:not(details a)")}
    assert not tabs - reached


def test_without_a_script_continue_leads_to_the_progress_page(client, language):
    assert parse(client.get(f"/{language}/")).select_one("main noscript a")["href"] == f"/{language}/progress/"


def test_the_root_remembers_the_language_chosen_and_reading_pages_ignore_it(client):
    switch = parse(client.get("/ar/touti/")).select_one(".language-switch")
    assert client.get("/", headers={"Accept-Language": "ar"})["Location"] == "/ar/"
    assert client.post(switch["ping"]).status_code == 204
    root = client.get("/", headers={"Accept-Language": "ar"})
    assert (root["Location"], "private" in root["Cache-Control"]) == ("/en/", True)
    page = client.get("/ar/touti/")
    assert (parse(page).html["lang"], bool(page.cookies), "Cookie" in page["Vary"]) == ("ar", False, False)
    assert not client.post("/?language=xx").cookies
