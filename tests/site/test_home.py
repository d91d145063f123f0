import pytest

from rules.engine import GAMES
from tests.support.html import parse


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_offered_for_all_four_things(client, language, game):
    page = parse(client.get(f"/{language}/"))
    for section, path in {"look-up": "rules", "learn": "learn", "practise": "puzzles", "table": "referee"}.items():
        assert page.select(f'#{section} a[href="/{language}/{game}/{path}/"]')


@pytest.mark.django_db
@pytest.mark.parametrize("game", GAMES)
def test_one_tap_leads_to_a_lessons_table(client, game):
    start = parse(client.get("/en/")).select_one(f".banner-{game} .button")["href"]
    response = client.get(start, follow=True)
    assert response.request["PATH_INFO"].startswith(f"/en/{game}/learn/")
    assert parse(response).select("main [data-card]")


def test_without_a_script_continue_leads_to_the_progress_page(client, language):
    assert parse(client.get(f"/{language}/")).select_one("main noscript a")["href"] == f"/{language}/progress/"
