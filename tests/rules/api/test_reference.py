import pytest

from rules.engine import GAMES
from tests.support.html import parse


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("listing", ["rules", "faq"])
def test_each_entry_links_to_its_page_in_the_language_asked_for(client, game, listing, language):
    entries = client.get(f"/api/v1/{game}/{listing}", {"lang": language}).json()[listing]
    assert [entry["url"] for entry in entries] == [f"/{language}/{game}/{listing}/{entry['id']}/" for entry in entries]
    assert client.get(entries[-1]["url"], follow=True).status_code == 200


def test_a_rule_gives_the_basis_of_each_statement(client):
    rules = {rule["id"]: rule for rule in client.get("/api/v1/touti/rules").json()["rules"]}
    bases = {name: {statement["basis"] for statement in rule["statements"]} for name, rule in rules.items()}
    assert (bases["follow-suit"], bases["all-pass"]) == ({"published"}, {"house"})
    assert bases["beat"] == {"published", "inferred"}


@pytest.mark.parametrize(("game", "least"), [("dunya", 57), ("touti", 25)])
def test_every_question_has_an_answer_that_rests_on_listed_rules(client, game, least):
    faq = client.get(f"/api/v1/{game}/faq?lang=en").json()["faq"]
    rules = {rule["id"] for rule in client.get(f"/api/v1/{game}/rules").json()["rules"]}
    assert len({entry["id"] for entry in faq}) >= least
    for entry in faq:
        assert entry["answer"].endswith((".", "”", ")"))
        assert set() < set(entry["rules"]) <= rules


def test_a_statement_from_another_description_names_it_here_and_on_its_page(client, language):
    rules = {rule["id"]: rule for rule in client.get("/api/v1/touti/rules", {"lang": language}).json()["rules"]}
    statements = {each["id"]: each for each in rules["card-points"]["statements"]}
    url = "https://aujourdhui.ma/archives/touti-la-belote-fassie-93978"
    assert (statements["values"]["basis"], statements["values"]["source"]["url"]) == ("inferred", url)
    assert statements["total"]["source"] is None
    assert parse(client.get(rules["card-points"]["url"])).select_one("#values a")["href"] == url
