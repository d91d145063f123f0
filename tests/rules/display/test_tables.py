from random import Random

import pytest
from bs4 import BeautifulSoup
from django.template import Context, Template
from django.utils import translation

from rules.display import Fact, Mark, Zone, checkbox, draw_cards, draw_table, in_zone, link, submit
from rules.engine import GAMES, Scenario
from rules.engine.dunya import DUNYA
from rules.engine.touti import TOUTI

HANDS = {"N": ["12c", "2o"], "E": ["5c", "4o"], "S": ["3c", "1e"], "W": ["7c", "6b"]}
ENDING = {"hands": HANDS, "contract": {"seat": "N", "bid": 90}, "trump": "o", "turn": "N"}
TRICK = ["N play 12c", "E play 5c", "S play 3c", "W play 7c"]


@pytest.fixture(autouse=True)
def _in_english():
    translation.activate("en")


def drawn(view):
    return BeautifulSoup(Template("{% load display %}{% draw view %}").render(Context({"view": view})), "html.parser")


def faces(element):
    return [card["data-card"] for card in element.select("[data-card]")]


def after(game, position, moves=()):
    return Scenario.read(game, {"position": position, "moves": list(moves)}, partial=True).replay().position


def dunya(pile, hand=("9",), moves=()):
    players = {"A": {"hand": list(hand)}, "B": {"hand": ["2", "reflect"], "up": ["11"], "down": ["13"]}}
    return after(DUNYA, {"players": players, "pile": pile, "stock": ["15"], "turn": "A"}, moves)


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_every_phase_is_drawn_from_what_the_viewer_can_see(game, language):
    rng = Random(1)
    for players in (game.player_counts[0], game.player_counts[-1]):
        position = game.deal(rng, players, "W" if game is TOUTI else "A")
        for _move in range(60):
            viewer = rng.choice(game.seats(position))
            whole = draw_table(game, position, viewer=viewer)
            assert whole == draw_table(game, game.view(position, viewer), viewer=viewer)
            assert len(drawn(whole).select("[data-seat]")) == players
            if not (legal := game.legal(position)):
                break
            position = game.apply(position, rng.choice(legal)).position


def test_east_is_on_the_right_of_south_in_every_language(language):
    table = drawn(draw_table(TOUTI, after(TOUTI, ENDING)))
    assert table.select_one(".table")["dir"] == "ltr"
    assert table.select_one(".seat.at-right")["data-seat"] == "E"


def test_the_viewer_sits_at_the_bottom_facing_their_partner():
    table = drawn(draw_table(TOUTI, after(TOUTI, ENDING), viewer="E"))
    assert faces(table) == ["4o", "5c"]
    assert [table.select_one(f".seat.at-{place}")["data-seat"] for place in ("bottom", "top")] == ["E", "W"]


def test_a_finished_trick_stays_with_its_winner_and_points():
    table = drawn(draw_table(TOUTI, after(TOUTI, ENDING, TRICK)))
    assert faces(table.select_one(".zone-trick")) == ["12c", "5c", "3c", "7c"]
    assert table.select_one("[data-card='3c'] .card-note").text == "wins"
    assert "North and South 14" in table.select_one(".table-facts").text


def test_hiding_the_winner_hides_all_that_would_tell_it():
    table = drawn(draw_table(TOUTI, after(TOUTI, ENDING, TRICK), hide={Fact.WINNER}))
    assert not table.select(".on-turn")
    assert not any(tell in str(table) for tell in ("wins", "Took the trick", "North and South"))


def test_the_auction_shows_each_seats_calls():
    position = TOUTI.deal(Random(0), 4, "W")
    for move in ("N bid 70", "E pass", "S pass", "W bid 80", "S signal lass"):
        position = TOUTI.apply(position, TOUTI.read_move(move)).position
    table = drawn(draw_table(TOUTI, position))
    labels = {
        seat["data-seat"]: [each.text.strip() for each in seat.select(".label")] for seat in table.select(".seat")
    }
    assert labels == {"N": ["70"], "E": ["Passed"], "S": ["Passed", "Lass"], "W": ["Dealer", "80"]}


@pytest.mark.parametrize(
    ("pile", "headline"),
    [
        ([], "Any number"),
        (["7", "deny"], "Number to reach 7"),
        (["14", "five-or-less", "reflect"], "At most 5"),
        (["2", "six-or-more"], "Number to reach 6"),
    ],
)
def test_the_pile_says_what_it_asks_for(pile, headline):
    assert drawn(draw_table(DUNYA, dunya(pile))).select_one(".table-headline").text.strip() == headline
    assert not drawn(draw_table(DUNYA, dunya(pile), hide={Fact.NUMBER})).select(".table-headline")


def test_an_unknown_pile_asks_for_nothing():
    assert not drawn(draw_table(DUNYA, dunya(["?", "deny"]))).select(".table-headline")


def test_an_open_request_is_told_unless_hidden():
    position = dunya(["7"], hand=["draw2", "9"], moves=["A play draw2"])
    assert "Draw 2" in drawn(draw_table(DUNYA, position)).select_one(".table-notice").text
    assert not drawn(draw_table(DUNYA, position, hide={Fact.REQUEST})).select(".table-notice")


def test_face_down_cards_stay_backs_when_hands_are_open():
    assert sorted(faces(drawn(draw_table(DUNYA, dunya([]), open_hands=True)))) == ["11", "2", "9", "reflect"]
    assert "13" in faces(drawn(draw_table(DUNYA, dunya([]), open_down=True)))


def test_a_large_hand_is_stacked_unless_each_card_is_to_be_ticked():
    position = dunya([], hand=["4", "12"] * 20)
    assert [each.text for each in drawn(draw_table(DUNYA, position)).select(".card-copies")] == ["×20", "×20"]
    ticked = draw_table(DUNYA, position, controls={"4": checkbox("card", "4")})
    assert len(drawn(ticked).select("input[type=checkbox]")) == 20


def test_a_tall_pile_can_be_seen_whole():
    pile = [str(number) for number in range(1, 11)]
    table = drawn(draw_table(DUNYA, dunya(pile)))
    assert faces(table.select_one(".table-centre"))[-1] == "10"
    assert faces(table.select_one(".table-folded")) == pile


def test_a_control_is_confined_to_its_zone():
    controls = in_zone(Zone.HAND, {"9": submit("move", "A play 9", move="A play 9")})
    (button,) = drawn(draw_table(DUNYA, dunya(["9"]), controls=controls)).select("button")
    assert (button["name"], button["value"], button["data-move"]) == ("move", "A play 9", "A play 9")
    assert button.find_parent(class_="zone-hand")


def test_a_mark_is_also_a_sign_and_words():
    card = drawn(draw_cards(TOUTI, ["1o"], marks={"1o": Mark.BARRED})).select_one(".card")
    assert card["aria-label"] == "Ace of coins, cannot be played"
    assert card.select_one(".mark-sign")


def test_names_and_addresses_stay_text():
    hostile = '"><script>'
    view = draw_table(TOUTI, after(TOUTI, ENDING), names={"N": hostile}, seat_controls={"N": link(hostile)})
    table = drawn(view)
    assert not table.select("script")
    assert table.select_one("a.seat-name")["href"] == table.select_one("a.seat-name bdi").text == hostile
