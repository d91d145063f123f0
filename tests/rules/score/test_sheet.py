"""What holds for a sheet of any game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.models import Sheet
from tests.support.sheets import Phone

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


@pytest.fixture
def phone():
    return Phone.starting("touti", NS="Lions", EW="Eagles").bid("NS", 70).bid("EW", 80).bid("NS", 90)


def with_rounds(count):
    """A sheet as format 1 stores it. Rows like this one must always open."""
    counts = {"A": 0, "B": 3}
    rounds = [
        {"id": n, "changed": n, "seen": n - 1, "token": "a", "entry": {}, "score": counts} for n in range(1, count + 1)
    ]
    return Sheet.objects.create(
        game="dunya", names={"A": "a", "B": "b"}, first_dealer="A", rounds=rounds, version=count
    )


def test_any_round_can_be_corrected(phone):
    assert phone.correct(1).value("bid") == ["70"]
    assert phone.add(outcome="failed").totals == [90, 150]


def test_any_round_can_be_removed_and_put_back_in_its_place(phone):
    before = phone.text(".rounds")
    assert phone.correct(2).press("remove").totals == [160, 0]
    assert phone.press("restore").text(".rounds") == before


def test_undo_takes_back_the_winning_round(phone):
    assert phone.bid("NS", 230).bid("NS", 230).page.select("[data-result]")
    assert not phone.press("remove").page.select("[data-result]")
    assert phone.totals == [390, 80]


def test_a_rematch_keeps_the_names_and_the_agreement_and_takes_the_followers_along():
    phone = Phone.starting("touti", NS="Lions", EW="Eagles", E="Badr", ghna_cap="on").bid("NS", 70)
    first, follower = phone.url, phone.follower()
    assert phone.press("rematch").text(".scoreboard li") == "Lions 0 Eagles 0"
    assert phone.text("[data-dealer]") == "Badr"
    phone.bid("EW", 100)
    assert follower.open(follower.url).tap("[rel=next]").totals == [0, 100]
    assert Phone(first).press("rematch").url == phone.url
    assert phone.settings().value("ghna_cap") == ["on"]


def test_the_browser_finds_its_sheets_again_and_nobody_else_does(phone):
    url, cookie = phone.url, phone.client.cookies["sheets"]
    assert cookie["httponly"]
    assert cookie["max-age"] > 300 * 24 * 3600
    assert phone.open("/en/touti/score/").tap(".tile").url == url
    assert not Phone("/en/touti/score/").page.select(".tile")


def test_a_follower_sees_the_score_but_neither_a_form_nor_the_key(phone):
    key, follower = Sheet.objects.get().key, phone.follower()
    assert follower.totals == [160, 80]
    assert not follower.page.select("form")
    assert key not in follower.response.text
    phone.press("rematch")
    follower.open(follower.url)
    assert not any(sheet.key in follower.response.text for sheet in Sheet.objects.all())


@pytest.mark.parametrize(
    "action", ["", "rounds/1/", "rounds/1/remove/", "settings/", "rematch/", "delete/", "finish/", "agree/"]
)
def test_the_follow_key_changes_nothing(phone, client, action):
    before = Sheet.objects.values().get()
    for address in (f"follow/{before['follow_key']}", before["follow_key"]):
        client.post(f"/en/touti/score/{address}/{action}", {"outcome": "passed", "seen": 3})
    assert Sheet.objects.values().get() == before


def test_an_open_page_is_sent_the_sheet_only_when_it_has_changed(phone, client):
    address = phone.follower().page.select_one("[data-live]")["data-live"]
    assert client.get(address, headers=HTMX).status_code == 204
    phone.bid("EW", 100)
    fresh = client.get(address, headers=HTMX).text
    assert "<span data-total>180" in fresh
    assert "<html" not in fresh


def test_a_deleted_sheet_is_gone_for_its_followers_too(phone):
    follower = phone.follower()
    phone.settings().press("delete")
    assert follower.open(follower.url).status == 404
    assert follower.text("h1") == "This sheet has been deleted"


def test_every_page_is_private_and_has_one_heading(language):
    phone = Phone.starting("touti", language).bid("NS", 70)
    urls = [phone.url + page for page in ("", "rounds/1/", "settings/", "share/")]
    for url in (*urls, phone.follower().url, f"/{language}/touti/score/"):
        phone.open(url)
        assert (phone.status, len(phone.document.select("h1"))) == (200, 1)
        assert "no-store" in phone.response["Cache-Control"]


def test_a_round_needs_the_csrf_token(phone):
    assert phone.add(outcome="passed", csrfmiddlewaretoken="").status == 403


@pytest.mark.parametrize(
    "name", ['"><img src=x onerror=1>', "</title><script>1</script>", "{{ 7 }} %(bid)s &amp;", "ڭ😀李"]
)
def test_a_name_stays_text_in_the_page_the_chart_and_the_preview(name, language):
    phone = Phone.starting("touti", language, NS=name)
    phone.add(team="NS", bid=70, draft="counted").add(points=70, last_trick="NS", forty="on", defenders_ghna="on")
    for screen in (phone, phone.follower()):
        assert screen.page.select_one(".scoreboard bdi").text == screen.page.select_one(".race title").text == name
        assert name in screen.text(".last-round p")
        assert name in screen.document.select_one("[property='og:title']")["content"]
        assert name in screen.document.select_one("[property='og:description']")["content"]
        assert not screen.document.select("[onerror], script:not([src])")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [(" a \t b\n", "a b"), ("\u202eab\x00\u2069", "ab"), ("می\u200cرا", "می\u200cرا"), ("e\u0301" * 40, "é" * 40)],
)
def test_a_name_loses_only_what_cannot_be_seen(typed, kept):
    assert Phone.starting("touti", NS=typed).page.select_one(".scoreboard bdi").text == kept


def test_a_name_has_at_most_40_characters_and_is_not_used_twice():
    phone = Phone.starting("touti", NS="ن" * 41, N="Amal", S=" amal")
    assert "40 characters at most. This one has 41" in phone.errors["NS"]
    assert "already on the sheet" in phone.errors["S"]
    assert phone.value("NS") == ["ن" * 41]
    assert not Sheet.objects.exists()


def test_a_sheet_holds_500_rounds():
    url = with_rounds(499).get_absolute_url().replace("/ar/", "/en/")
    phone, late = Phone(url), Phone(url)
    assert phone.add(B=3).totals == [0, 1500]
    assert not phone.page.select("#round")
    assert "holds 500 rounds" in late.add(B=4).text("[data-conflict]")
    assert late.totals == [0, 1500]


@pytest.mark.parametrize("count", [1, 100])
def test_a_sheet_is_one_query_however_long(client, django_assert_num_queries, count):
    sheet = with_rounds(count)
    for url in (sheet.get_absolute_url(), sheet.follow_url):
        with django_assert_num_queries(1):
            client.get(url)


def test_the_earliest_round_of_a_long_sheet_can_be_reached():
    phone = Phone(with_rounds(30).get_absolute_url())
    assert phone.open(phone.url + "?all").correct(1).add(B=10).totals == [0, 97]


def test_the_chart_climbs_with_the_totals(phone):
    lions, eagles = (
        [int(point.split(",")[1]) for point in line["points"].split()] for line in phone.page.select(".race g polyline")
    )
    assert lions[0] > lions[1] == lions[2] > lions[3]
    assert eagles[0] == eagles[1] > eagles[2] == eagles[3] > lions[3]


FIELDS = "seen token mode draft tap picking team bid outcome side points cards last_trick twenties A B NS length dealer"
FIELDS += " name start after seat note A_sign follows"
VALUES = st.sampled_from(["counted", "quick", "NS", "A", "70", "0", "made", "1o", "erase", "\x00"]) | st.text(
    max_size=5
)


@settings(max_examples=25)
@given(st.dictionaries(st.sampled_from(FIELDS.split()), VALUES, min_size=8))
def test_no_form_is_answered_with_a_crash(client, sent):
    touti = Sheet.objects.create(game="touti", first_dealer="N")
    for sheet in (touti, with_rounds(1)):
        for page in ("", "rounds/1/", "settings/", "adjust/", "join/", "leave/"):
            url = sheet.get_absolute_url() + page
            assert client.post(url, sent, headers=HTMX).status_code in {200, 409, 422}
            assert client.get(url, sent, headers=HTMX).status_code == 200


def test_a_team_cannot_take_the_name_that_the_other_gets_by_default():
    assert list(Phone.starting("touti", NS="team 2").errors) == ["NS"]
    assert not Phone.starting("touti", NS="Team 2", EW="Team 1").errors


@pytest.mark.parametrize("blank", ["\N{HANGUL FILLER}", "\N{BRAILLE PATTERN BLANK}", "\N{ZERO WIDTH JOINER}"])
def test_a_name_that_shows_nothing_is_no_name(blank):
    assert Phone.starting("dunya", A="Reem", B=blank).errors == {"B": "Name at least two players."}


def test_a_total_follows_its_name_in_the_direction_of_the_page():
    phone = Phone.starting("touti", "ar", NS="الأسود", EW="Eagles").bid("NS", 90)
    assert phone.document.title.text.startswith("\u2068الأسود\u2069 90 · \u2068Eagles\u2069 0")


def in_arabic(phone):
    return phone.open(phone.document.select_one("header a[hreflang=ar]")["href"])


def test_the_language_switch_keeps_a_round_that_is_being_entered():
    touti = Phone.starting("touti").add(team="EW", bid=90, draft="counted")
    in_arabic(touti.add(cards=["1o", "3o"], forty="on", draft="counted"))
    assert touti.url.startswith("/ar/")
    assert touti.add(last_trick="EW", twenties="1").totals == [0, 90]  # 21 + 10 + 40 + 20

    dunya = in_arabic(Phone.starting("dunya", A="Reem", B="Fahd").add(draft="B").add(tap="20"))
    assert dunya.add(tap="7").add().totals == [0, 27]


def test_the_language_switch_keeps_a_correction_and_the_whole_list():
    phone = Phone.starting("dunya", A="Reem", B="Fahd").add(B="5")
    assert "?all" in phone.open(f"{phone.url}?all").document.select_one("header a[hreflang=ar]")["href"]
    assert in_arabic(phone.correct(1).add(B="nine")).value("B") == ["nine"]


def test_a_draft_left_in_the_address_does_not_come_back_once_it_is_added():
    phone = Phone.starting("dunya", A="Reem", B="Fahd").add(B="5", draft="counts")
    draft = phone.document.select_one("header a[hreflang=ar]")["href"]
    assert phone.add().open(draft).add(B="7").totals == [0, 12]
