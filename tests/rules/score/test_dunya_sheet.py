import pytest

from tests.support.sheets import Phone

pytestmark = pytest.mark.django_db

NAMES = {"A": "Noura", "B": "Fahd", "C": "Reem"}


@pytest.fixture
def phone():
    return Phone.starting("dunya", **NAMES)


def test_the_highest_count_loses_the_round_and_the_lowest_total_leads(phone):
    phone.add(A="", B="31", C="4").add(A="9", B="0", C="2")
    assert phone.totals == [9, 31, 6]
    assert "won by Fahd, and lost by Noura with 9" in phone.text(".last-round")
    assert "In the lead: Reem." in phone.text(".scoreboard")
    assert not phone.page.select("[data-result]")


def test_equal_totals_share_the_place():
    phone = Phone.starting("dunya", **NAMES, length="٢").add(A=0, B=5, C=5)
    assert "lost by Fahd and Reem" in phone.text(".last-round")
    assert phone.add(A=5, B=0, C=1).text("[data-result]") == "The match is shared by Noura and Fahd."


def test_a_finished_match_can_be_given_more_rounds():
    phone = Phone.starting("dunya", **NAMES, length=1).add(A=0, B=5, C=6)
    assert phone.text("[data-result]") == "The match goes to Noura!"
    assert phone.settings().press("settings", length=3).text(".next-round h2") == "Round 2 of 3"


def test_a_stalemate_leaves_everyone_with_cards(phone):
    assert phone.add(A=2, B=17, C=18).totals == [2, 17, 18]


@pytest.mark.parametrize("typed", ["31", " 31 ", "٣١", "۳۱", "30 1", "\u200f٣١\u200e", "20+7+4", "٢٠ + ١١", "20+11+"])
def test_a_count_however_it_is_typed(phone, typed):
    assert phone.add(A=0, B=typed, C=1).totals == [0, 31, 1]


@pytest.mark.parametrize(
    "typed", ["-3", "3.5", "12 - 5", ",", "x", "20+x", "+", "2001", "1500+1500", "9" * 5000, "1\x002"]
)
def test_a_wrong_count_is_told_at_its_field_and_the_rest_is_kept(phone, typed):
    phone.add(A=0, B=typed, C="٧")
    assert (phone.status, list(phone.errors), phone.value("C"), phone.totals) == (422, ["B"], ["٧"], [0, 0, 0])


@pytest.mark.parametrize(("typed", "missing"), [({"A": 4}, ["B", "C"]), ({"A": 4, "B": 0}, ["C"])])
def test_a_forgotten_player_does_not_win_by_default(phone, typed, missing):
    assert list(phone.add(**typed).errors) == missing


def test_tapped_cards_count_their_face_value_and_20_for_luck(phone):
    phone.add(C="3", draft="B")
    seven, sixteen = (phone.page.select_one(f"button:has([data-card='{card}'])")["value"] for card in (7, 16))
    luck = phone.page.select_one(".card-key.luck")["value"]
    for key in (seven, seven, sixteen, "erase", luck):
        phone.add(tap=key)
    assert (phone.text("output"), phone.totals) == ("34", [0, 0, 0])
    assert phone.add(draft="A").value("B") == ["34"]
    assert phone.add().totals == [0, 34, 3]


def test_two_to_eight_may_play():
    assert list(Phone.starting("dunya", C="Alone").errors) == ["A"]
    assert Phone.starting("dunya", B="Fahd", H="Reem").text(".scoreboard bdi") == "Fahd Reem"
    assert Phone.starting("dunya", **{seat: seat for seat in "ABCDEFGHI"}).totals == [0] * 8


@pytest.mark.parametrize("length", ["0", "501", "few"])
def test_a_wrong_number_of_rounds_keeps_the_names(length):
    phone = Phone.starting("dunya", **NAMES, length=length)
    assert (list(phone.errors), phone.value("B")) == (["length"], ["Fahd"])


def test_players_may_join_until_the_first_round_and_be_renamed_after_it(phone):
    assert phone.settings().press("settings", D="Sami").totals == [0] * 4
    phone.add(A=0, B=1, C=2, D=3).settings()
    assert list(phone.press("settings", B="").errors) == ["B"]
    assert "nobody can join" in phone.press("settings", B="Fahad", E="Late").errors["D"]
    assert phone.press("settings").text(".scoreboard li") == "Noura 0 Fahad 1 Reem 2 Sami 3"


def test_the_deal_goes_round_the_table(phone):
    assert [phone.add(A=0, B=1, C=2).text("[data-dealer]") for _ in range(3)] == ["Fahd", "Reem", "Noura"]
