"""Joining, leaving, adjusting, finishing and exporting."""

import csv
from io import StringIO
from random import Random

import pytest

from tests.support.sheets import Phone

pytestmark = pytest.mark.django_db


@pytest.fixture
def phone():
    return Phone.starting("dunya", A="Noura", B="Fahd", C="Reem").add(B=30, C=8)


def boxes(phone):
    """The name of each player's box, by the player's."""
    return {row.bdi.text: row.input["name"] for row in phone.page.select(".count")}


def exported(phone):
    body = phone.client.get(phone.page.select_one("a[href$='.csv']")["href"]).content
    assert body.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(StringIO(body.decode("utf-8-sig"))))


def test_a_latecomer_starts_from_the_highest_total_unless_the_table_types_another(phone):
    assert phone.change("join", name="Sami").totals == [0, 30, 8, 30]
    assert phone.change("join", name="Huda", start="٠").totals == [0, 30, 8, 30, 0]
    assert phone.correct(1).add(B=21).totals == [0, 21, 8, 21, 0]


def test_a_latecomer_takes_their_place_in_the_deal_and_can_be_renamed(phone):
    phone.change("join", name="Sami", after="B")
    assert list(boxes(phone)) == ["Noura", "Fahd", "Sami", "Reem"]
    sami = boxes(phone)["Sami"]
    assert phone.add(B=1, C=1, **{sami: 1}).text("[data-dealer]") == "Sami"
    noura = phone.settings().page.find("option", string="Noura")["value"]
    assert phone.press("settings", dealer=noura, **{sami: "Samir"}).text("[data-dealer]") == "Noura"
    assert phone.text(".scoreboard li") == "Noura 0 Fahd 31 Reem 9 Samir 31"


def test_who_leaves_keeps_their_rounds_and_cannot_win(phone):
    assert phone.change("leave", seat="A").add(B="", C=2).totals == [0, 30, 10]
    assert phone.change("finish").text("[data-result]") == "The match goes to Reem!"
    assert phone.press("rematch").text(".scoreboard bdi") == "Fahd Reem"


def test_who_left_comes_back_to_their_own_column(phone):
    assert phone.change("leave", seat="A").change("join", name="noura").text(".scoreboard li") == (
        "Noura 30 Fahd 30 Reem 8"
    )


def test_a_table_keeps_two_to_eight_players(phone):
    url = phone.url
    assert "already on the sheet" in phone.change("join", name="fahd").errors["name"]
    phone.open(url).change("leave", seat="A").open(f"{url}leave/")
    assert "Too few" in phone.add(seat="B").errors["seat"]
    full = Phone.starting("dunya", **{seat: seat for seat in "ABCDEFGH"})
    assert "table is full" in full.open(f"{full.url}join/").add(name="Ninth").errors["name"]


def test_a_round_filled_in_before_someone_left_is_looked_at_again(phone):
    late = Phone(phone.url)
    phone.change("leave", seat="A")
    assert (late.add(A=5, B=0, C=3).status, late.totals) == (409, [0, 30, 8])


def test_joining_can_be_undone_only_until_the_match_goes_on(phone):
    assert phone.change("join", name="Sami").press("remove").totals == [0, 30, 8]
    undo = phone.press("restore").filled("form[action$='remove/']")
    phone.add(B=1, C=1, **{boxes(phone)["Sami"]: 1})
    assert (phone.post(*undo).status, phone.totals) == (409, [0, 31, 9, 31])


def test_an_old_form_neither_doubles_nor_replaces_the_player_whom_it_added(phone):
    action, form = phone.tap("a[href$='/join/']").filled("#round", name="Sami")
    assert phone.post(action, form).post(action, form).totals == [0, 30, 8, 30]
    assert "Sami joined" in phone.post(action, form | {"name": "Huda"}).text("[data-conflict]")
    assert phone.add().text(".scoreboard bdi") == "Noura Fahd Reem Sami Huda"


def test_finishing_is_for_a_match_of_no_length_and_can_be_undone(phone):
    assert not phone.change("finish").page.select("#round")
    assert phone.press("remove").text(".next-round h2") == "Round 2"
    assert not phone.settings().press("settings", length=5).page.select("a[href$='/finish/']")


def test_an_adjustment_is_no_round_and_can_be_corrected(phone):
    phone.change("adjust", A="١٥", A_sign="-", C="-3", note="<b>late</b>")
    assert (phone.totals, phone.text(".next-round")) == ([-15, 30, 5], "Round 2 Dealer: Fahd")
    assert "Adjustment: <b>late</b>" in phone.text(".rounds")
    assert phone.tap("[aria-label='Correct the adjustment']").add(C="").totals == [-15, 30, 8]
    assert list(phone.change("adjust", note="nothing").errors) == ["A"]


def test_teams_level_at_or_past_the_target_play_on():
    phone = Phone.starting("touti").change("adjust", NS=610, EW=610)
    assert "Play on" in phone.text(".scoreboard")
    assert not phone.add(outcome="passed").page.select("[data-result]")
    assert phone.bid("NS", 70, "failed").text("[data-result]") == "The match goes to Team 2!"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "1/2", "＝1"])
def test_the_export_keeps_names_as_text_and_points_as_numbers(name):
    phone = Phone.starting("dunya", "ar", A=name, B='أحمد, "الكبير";=2').add(A=4).change("adjust", B="-20", note=name)
    header, played, adjusted, total = exported(phone)
    assert header[1:3] == [f"'{name}", 'أحمد, "الكبير";\'=2']
    assert (played[:3], adjusted[:3], total[1:3]) == (["1", "4", "0"], ["", "", "-20"], ["4", "-20"])
    assert played[3].startswith("'")


@pytest.mark.parametrize("seed", range(5))
def test_a_generated_match_is_told_as_the_specification_scores_it(seed):
    rng = Random(seed)
    phone = Phone.starting("dunya", A="p0", B="p1", C="p2")
    totals, playing = dict.fromkeys(("p0", "p1", "p2"), 0), ["p0", "p1", "p2"]
    for step in range(14):
        box, name, choice = boxes(phone), rng.choice(playing), rng.random()
        if choice < 0.2 and len(playing) < 8:
            start = rng.choice(["", rng.randrange(50)])
            phone.change("join", name=f"late{step}", start=start)
            totals[f"late{step}"] = max(totals.values()) if start == "" else start
            playing.append(f"late{step}")
        elif choice < 0.4 and len(playing) > 2:
            phone.change("leave", seat=box[name])
            playing.remove(name)
        elif choice < 0.55:
            points = rng.choice([-25, -1, 10])
            phone.change("adjust", **{box[name]: points})
            totals[name] += points
        else:
            counts = {each: rng.randint(1, 4) * (each != name) for each in playing}
            phone.add(**{box[each]: points for each, points in counts.items()})
            totals |= {each: totals[each] + points for each, points in counts.items()}
        assert phone.totals == list(totals.values())
        assert phone.text("[data-dealer]") in playing
    lowest = min(totals[name] for name in playing)
    phone.change("finish")
    assert phone.text(".leads bdi").split() == [name for name in totals if name in playing and totals[name] == lowest]
    _header, *lines, _total = exported(phone)
    assert [sum(int(line[at] or 0) for line in lines) for at in range(1, len(totals) + 1)] == phone.totals
