from urllib.parse import parse_qs, urlsplit

import pytest
from django.test import Client

from quiz.models import Answer
from rules.engine import GAMES
from rules.web.keys import KeyRing
from tests.support.html import parse
from tests.support.practice import Learner, dunya_table, others_playing, stored, touti_ending
from tutorials.models import PracticeGame
from tutorials.practice import storage

pytestmark = pytest.mark.django_db

MUST_BEAT = touti_ending(turn="E", N="4c 5e 6e", E="12c 4e 7e", S="3c 2c 2e", W="5c 4b 5b"), "E play 12c"

LAST_TRICK = touti_ending("S 80", points=(80, 0), N="2c", E="4c", S="1c", W="5c")
LAST_CARD = dunya_table(A="2", B="9 stop")


def hand(learner):
    return [card["data-card"] for card in learner.page.select(".play-now .at-bottom .zone-hand [data-card]")]


@pytest.mark.parametrize(("game", "cards"), [("touti", 10), ("dunya", 4)])
def test_the_first_page_is_a_dealt_table_and_stores_nothing(game, cards, language):
    learner = Learner(f"/{language}/{game}/play/")
    assert len(hand(learner)) == cards
    assert learner.page.select(".play-now [name=move], .play-now [name=card]")
    assert not PracticeGame.objects.exists()
    assert hand(Learner(f"/{language}/{game}/play/")) + hand(Learner(f"/{language}/{game}/play/")) != hand(learner) * 2


def test_the_first_tap_keeps_the_cards_that_were_shown_and_a_second_copy_of_it_adds_nothing():
    learner, twin = Learner.starting("touti"), Learner.starting("touti")
    shown = hand(learner)
    learner.tap("hint")
    twin.tap("hint")
    assert learner.row.deal["hands"]["S"] == shown
    assert learner.response["HX-Replace-Url"] == learner.url
    assert PracticeGame.objects.count() == 1


def test_the_deal_cannot_be_worked_out_from_the_address_alone(settings):
    here = hand(Learner.starting("touti"))
    settings.SECRET_KEY = "another site's"
    assert hand(Learner.starting("touti")) != here


@pytest.mark.parametrize("opponents", [1, 7])
def test_the_setup_seats_the_opponents(opponents):
    learner = Learner.starting("dunya", opponents=opponents)
    assert len(learner.page.select(".play-now .seat")) == opponents + 1


def test_the_agreed_house_rules_are_kept_with_the_game():
    client = Client()
    client.cookies["dunya_options"] = "free_pickup"
    assert Learner("/en/dunya/play/", client=client).tap("hint").row.options == ["free_pickup"]


def test_an_illegal_card_is_explained_costs_nothing_and_counts_once_towards_progress():
    learner = Learner.at("touti", *MUST_BEAT).tap("S play 2c").tap("S play 2c")
    assert learner.page.select_one("[data-refusal] [data-rule]")["data-rule"] == "beat"
    assert "3 of cups" in learner.text("[data-refusal]")
    assert learner.page.select_one(".is-playable")["data-card"] == "3c"
    assert (learner.row.moves, learner.row.counter) == (["E play 12c"], 0)
    assert list(Answer.objects.values_list("rules", "right")) == [(["beat"], False)]


def test_each_move_of_the_others_has_its_own_frame_and_sentence():
    with others_playing("W play 5c", "N play 4c"):
        learner = Learner.at("touti", *MUST_BEAT).tap("S play 3c")
    tricks = [frame.select(".zone-trick [data-card]") for frame in learner.page.select("template, .play-now")]
    assert [len(trick) for trick in tricks] == [2, 3, 4]
    assert [item.text.split()[0] for item in learner.page.select(".play-recent li")] == ["You", "West", "North"]
    assert [card["data-card"] for card in learner.page.select(".play-trick [data-card]")] == ["12c", "3c", "5c", "4c"]


def test_undo_takes_back_the_learners_move_and_all_since():
    learner = Learner.at("touti", *MUST_BEAT).tap("S play 3c").tap("undo")
    assert learner.row.moves == ["E play 12c"]
    assert hand(learner) == ["3c", "2c", "2e"]
    assert learner.page.select_one("[value=undo]").has_attr("disabled")


@pytest.mark.parametrize("htmx", [True, False])
def test_undo_says_what_it_took_back(htmx):
    learner = Learner(stored("touti", *MUST_BEAT).get_absolute_url(), htmx=htmx).tap("S play 3c").tap("undo")
    assert "You took back “Play the 3 of cups”" in learner.text("[data-undone]")


@pytest.mark.parametrize("htmx", [True, False])
def test_a_double_tap_counts_once_and_an_old_tab_is_stopped(htmx):
    url = stored("dunya", dunya_table(A="2 3 9", B="16 16 deny / 1")).get_absolute_url()
    first, double, old = (Learner(url, htmx=htmx) for _ in range(3))
    moves = first.tap("A play 2").row.moves
    assert double.tap("A play 2").response.status_code == 200
    assert old.tap("A play 3").response.status_code == 409
    assert "another tab" in old.text(".notice")
    assert hand(old) == hand(double) == hand(first)
    assert first.row.moves == moves


def test_of_two_requests_that_read_the_same_game_only_one_saves():
    key = stored("touti", *MUST_BEAT).key
    one, other = (storage.load(GAMES["touti"], key) for _ in range(2))
    assert (storage.save(one.row), storage.save(other.row)) == (True, False)


def test_a_closed_tab_finds_its_game_again():
    learner = Learner.starting("touti").tap("S bid 70")
    later = Learner("/en/touti/play/", client=learner.client)
    assert later.page.select_one(".play-bar a")["href"] == learner.url
    assert hand(Learner(learner.url)) == hand(learner)


def listed(client, game):
    return [link["href"] for link in parse(client.get(f"/en/{game}/play/")).select("#unfinished a")]


def test_every_unfinished_game_is_listed_however_many_are_finished_after_it(monkeypatch):
    monkeypatch.setattr(storage, "RECENT", KeyRing("practice", most=5))
    client = Client()
    begun = [
        Learner(f"/en/touti/play/?length={length}", client=client).tap("coach-off") for length in ("match", "round")
    ]
    between_rounds = Learner(stored("touti", LAST_TRICK, is_match=True).get_absolute_url(), client=client)
    between_rounds.tap("S play 1c")
    for _ in range(6):
        assert Learner(stored("dunya", LAST_CARD).get_absolute_url(), client=client).tap("A play 2").is_over
    assert listed(client, "touti") == [each.url for each in (between_rounds, *reversed(begun))]
    assert listed(client, "dunya") == listed(Client(), "touti") == []


def test_more_than_ten_unfinished_games_are_kept():
    client = Client()
    begun = {Learner("/en/dunya/play/", client=client).tap("hint").url for _ in range(12)}
    assert set(listed(client, "dunya")) == begun


def rounds_in_progress():
    return list(Answer.objects.filter(key__startswith="round:").order_by("pk").values_list("right", flat=True))


def test_a_round_counts_once_in_progress_and_a_second_try_not_at_all():
    learner = Learner.at("touti", LAST_TRICK).tap("S play 1c").tap("undo").tap("S play 1c").send(do="look")
    assert rounds_in_progress() == [True]
    assert Learner.at("touti", LAST_TRICK, replay_of=learner.row.key).tap("S play 1c").is_over
    assert rounds_in_progress() == [True]
    Learner.at("touti", LAST_TRICK | {"contract": {"seat": "S", "bid": 200}}).tap("S play 1c")
    assert rounds_in_progress() == [True, False]


def test_the_table_follows_the_house_rules_and_says_so():
    client = Client()
    client.cookies["touti_options"] = "lowest_bid=50.bid_step=5.declarer_leads.target=400"
    learner = Learner("/en/touti/play/?length=match", client=client)
    assert learner.offered[:3] == ["S bid 50", "S bid 55", "S bid 60"]
    assert "A match to 400" in learner.text(".play-setup summary")
    way_back = parse_qs(urlsplit(learner.page.select_one(".play-setup a")["href"]).query)["back"]
    assert way_back == ["/en/touti/play/?length=match&level=1&opponents=3"]
    moves = learner.tap("coach-off").tap("S bid 225").finish_round().row.moves
    trump = next(index for index, move in enumerate(moves) if " trump " in move)
    assert moves[trump][0] == moves[trump + 1][0]
    assert Learner(learner.url).page.select_one(".play-bar [data-house-rules]")


def test_a_touti_round_can_be_played_without_javascript():
    learner = Learner.starting("touti", "ar", htmx=False).tap("S bid 70")
    while not learner.is_over:
        learner.follow_hint()
        assert learner.page.select_one("html h1")
    assert sum(" play " in move for move in learner.row.moves) == 40


def test_a_match_goes_on_until_a_team_has_600():
    short = Learner.at("touti", LAST_TRICK, is_match=True, earlier=[{"score": {"NS": 510, "EW": 0}}]).tap("S play 1c")
    assert short.text("[data-result] h2") == "You win the round!"
    assert short.tap("deal").row.earlier[-1]["score"] == {"NS": 80, "EW": 0}
    assert (short.row.dealer, len(hand(short))) == ("E", 10)
    won = Learner.at("touti", LAST_TRICK, is_match=True, earlier=[{"score": {"NS": 520, "EW": 0}}]).tap("S play 1c")
    assert won.text("[data-result] h2") == "You win the match!"
    assert len(won.send(do="deal").row.earlier) == 1


def test_the_log_tells_a_long_round_a_page_at_a_time(client):
    lap = ("A play 5", "B take", "A play 16", "B take")
    row = stored("dunya", dunya_table(A="5 16 " * 12, B="1"), *lap * 11, options=["free_pickup"])
    latest = parse(client.get(row.get_absolute_url() + "log/"))
    earlier = parse(client.get(latest.select_one("a[href*=before]")["href"]))
    assert [len(page.select(".example-steps > li")) for page in (latest, earlier)] == [40, 4]
    assert "You play 5" in earlier.select(".example-steps > li")[-1].text


def test_a_move_is_one_read_and_one_write(django_assert_num_queries):
    learner = Learner.at("touti", *MUST_BEAT)
    with django_assert_num_queries(2):
        learner.tap("S play 3c")


@pytest.mark.parametrize(
    "fields", [{}, {"move": "\0"}, {"move": "S bid " + "9" * 5000}, {"do": "win"}, {"card": "13x"}, {"move": "S fly"}]
)
def test_a_tap_that_cannot_be_understood_is_a_bad_request(fields):
    assert Learner.at("touti", *MUST_BEAT).send(**fields).response.status_code == 400


@pytest.mark.parametrize("query", ["opponents=8", "opponents=0", "opponents=", "key=short", "key=%00"])
def test_a_setup_that_is_not_offered_is_a_bad_request(client, query):
    assert client.get(f"/en/dunya/play/?{query}").status_code == 400


def test_a_choice_that_the_game_does_not_offer_is_ignored():
    row = Learner.starting("dunya", level="9", length="match").tap("hint").row
    assert (row.level, row.is_match) == (1, False)


@pytest.mark.parametrize("game", ["touti", "dunya"])
def test_going_back_to_the_dealt_table_opens_the_game_as_it_stands(game):
    learner = Learner.starting(game)
    dealt = learner.url
    learner.follow_hint()
    assert learner.client.get(dealt).url == learner.url
