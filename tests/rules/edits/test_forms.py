"""Writing at the desk: checks, drafts, history, and two editors at once."""

import pytest
from django.urls import reverse

from rules.content import content
from rules.edits.models import Edit, Kind, Revision
from tests.support.desk import editor, signed_in  # noqa: F401
from tests.support.edits import ENTRY, TOUTI, Tab, published, refused_two
from tests.support.html import parse

pytestmark = pytest.mark.django_db


@pytest.fixture
def amina(editor):  # noqa: F811
    return editor


def answer(client, key, language="en"):
    response = client.get(f"/{language}/touti/faq/{key}/")
    return parse(response).select_one(".answer-text").text if response.status_code == 200 else None


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"rule": ""}, "rule"),
        ({"rule": "no-such-rule"}, "rule"),
        ({"basis": ""}, "basis"),
        ({"answer_en": " \u200f "}, "answer_en"),
        ({"question_ar": ""}, "question_ar"),
        ({"answer_en": "x" * 1501}, "answer_en"),
        ({"source_name": "A blog", "source_url": "javascript:alert(1)"}, "source_url"),
        ({"source_url": "https://blog.example/touti"}, "source_name"),
        ({"source": "aujourdhui", "source_name": "A blog", "source_url": "https://blog.example/"}, "source"),
        ({"example": "https://[hakam.example/en/touti/rules/"}, "example"),
        ({"example": "/en/touti/referee/1damaged/", "caption_en": "A table."}, "example"),
        ({"caption_en": "A table."}, "example"),
    ],
)
def test_a_fault_is_shown_at_its_field_and_nothing_typed_is_lost(amina, typed, field):
    tab = Tab.new(amina, "entry").send("publish", **ENTRY | typed)
    assert (tab.status, list(tab.faults)) == (422, [field])
    assert tab.fields["question_en"] == ENTRY["question_en"]
    assert not Edit.objects.exists()


@pytest.mark.parametrize("action", ["draft", "publish"])
def test_an_empty_form_says_what_it_needs_in_arabic(action):
    tab = Tab.new(signed_in("amina", "ar"), "entry").send(action)
    assert set(tab.faults) == {"question_ar", "answer_ar", "rule", "basis"}
    assert not any(letter.isascii() and letter.isalpha() for fault in tab.faults.values() for letter in fault)


def test_an_example_needs_its_caption_and_its_own_game(amina):
    assert list(Tab.new(amina, "entry").send("publish", **ENTRY, example=refused_two()).faults) == ["caption_en"]
    other = Tab.new(amina, "entry", "dunya").send("publish", **ENTRY | {"rule": "stock"}, example=refused_two())
    assert other.faults == {"example": "This link is to a table of another game."}


def test_the_preview_has_the_engines_ruling_on_the_example(amina, client):
    tab = Tab.new(amina, "entry").send("draft", **ENTRY, example=refused_two(), caption_en="East led the king.")
    steps = tab.page.select_one("[data-preview] .example-steps")
    assert "Not allowed" in steps.text
    assert steps.select_one("[data-rule=beat]")
    tab.send("publish")
    assert "Not allowed" in parse(client.get(f"/en/touti/faq/{tab.key}/?example-1=2")).select_one(".example").text


def test_a_draft_may_be_unfinished_and_is_never_shown(amina, client):
    tab = Tab.new(amina, "entry").send("draft", question_en=ENTRY["question_en"])
    assert (tab.status, tab.state, set(tab.faults)) == (200, "draft", {"answer_en", "rule", "basis"})
    assert answer(client, tab.key) is None
    tab.send("publish", **ENTRY).send("draft", answer_en="Not yet sure.")
    assert (tab.state, answer(client, tab.key)) == ("changed", ENTRY["answer_en"])


def test_the_history_says_who_changed_what_and_leads_back(amina, client):
    tab = published(amina, "entry", **ENTRY)
    Tab(signed_in("badr"), tab.address).send("publish", answer_en="Yes, why not?")
    assert answer(client, tab.key) == "Yes, why not?"
    latest, first = parse(amina.get(reverse("desk:edits_entry_history", args=[tab.key]))).select("[data-version]")
    assert (latest.bdi.text, latest.ins.text, latest.find("del").text) == ("badr", "Yes, why not?", ENTRY["answer_en"])
    back = Tab(amina, first.a["href"]).send("publish")
    assert answer(client, tab.key) == ENTRY["answer_en"]
    assert (back.send("withdraw").state, answer(client, tab.key)) == ("withdrawn", None)
    assert (back.send("publish").state, answer(client, tab.key)) == ("published", ENTRY["answer_en"])
    assert Revision.objects.count() == 5


@pytest.mark.parametrize("action", ["draft", "publish", "withdraw"])
def test_an_editor_is_shown_anothers_change_before_replacing_it(amina, client, action):
    mine = published(amina, "entry", **ENTRY)
    Tab(signed_in("badr"), mine.address).send("publish", answer_en="Badr’s words.")
    mine.send(action, answer_en="Amina’s words.")
    notice = mine.page.select_one("[data-overtaken]").text
    assert (mine.status, "badr" in notice, "Badr’s words." in notice) == (409, True, True)
    assert (answer(client, mine.key), mine.fields["answer_en"]) == ("Badr’s words.", "Amina’s words.")
    assert answer(client, mine.send("publish").key) == "Amina’s words."


def test_two_editors_who_each_begin_a_correction_meet(amina):
    mine, theirs = (Tab.new(each, "correction", on="touti-01") for each in (amina, signed_in("badr")))
    theirs.send("publish", text_en="Badr’s words.")
    assert mine.send("publish", text_en="Amina’s words.").status == 409
    assert Tab.new(amina, "correction", on="touti-01").fields["text_en"] == "Badr’s words."


def test_a_double_tap_counts_once(amina):
    tab = Tab.new(amina, "entry")
    statuses = [amina.post(tab.address, tab.fields | ENTRY | {"action": "publish"}).status_code for _ in range(2)]
    assert (statuses, Revision.objects.count()) == ([302, 302], 1)


def test_a_correction_changes_one_language_and_must_change_something(amina, client):
    before = content(TOUTI).faq["touti-01"].answer
    tab = Tab.new(amina, "correction", on="touti-01")
    assert tab.fields["text_ar"] == before.root["ar"]
    assert list(tab.send("publish").faults) == ["text_en"]
    tab.send("publish", text_en="Clearer words.")
    assert (answer(client, "touti-01"), answer(client, "touti-01", "ar")) == ("Clearer words.", before.root["ar"])
    tab.send("withdraw")
    assert answer(client, "touti-01") == before.root["en"]


def test_correcting_an_editors_own_answer_opens_that_answer(amina):
    entry = published(amina, "entry", **ENTRY)
    assert Tab.new(amina, "correction", on=entry.key).address == entry.address


def test_a_wording_leads_to_one_answer(amina):
    published(amina, "wording", text="Must I top it?", on="beat")
    assert "already lead" in Tab.new(amina, "wording").send("publish", text="must i top it", on="lead").faults["text"]
    assert set(Tab.new(amina, "wording").send("publish", text="?!").faults) == {"text", "on"}


@pytest.mark.parametrize("kind", Kind.values)
@pytest.mark.parametrize(
    "sent", [{}, {"action": "delete", "version": "0"}, {"action": "withdraw", "version": "0"}, {"version": "-1"}]
)
def test_a_form_that_the_desk_never_made_is_refused(amina, kind, sent):
    assert amina.post(reverse(f"desk:edits_{kind}_add") + "?game=touti&on=touti-01", sent).status_code == 400


def test_an_entry_cannot_take_the_id_of_another(amina):
    tab = Tab.new(amina, "entry")
    assert amina.post(tab.address, tab.fields | ENTRY | {"action": "publish", "key": "touti-01"}).status_code == 400


@pytest.mark.parametrize("kind", Kind.values)
def test_each_list_leads_to_a_form(amina, kind):
    tab = Tab(amina, reverse(f"desk:edits_{kind}_changelist"))
    add = tab.page.select_one("main a.button.primary")["href"]
    tab = Tab(amina, add)
    while not tab.fields:
        tab = Tab(amina, add + tab.page.select_one("main a[href^='?']")["href"])
    assert "go on ruling as the engine does" in tab.page.text
