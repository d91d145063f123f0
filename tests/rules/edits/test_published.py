"""What visitors are shown of an edit."""

import gzip
import json
from xml.etree import ElementTree

import pytest
from django.core.exceptions import ValidationError
from django.test import RequestFactory
from django.urls import reverse

from rules.content import content, editions
from rules.desk.publishing import Target, publisher
from rules.edits import serving
from rules.edits.models import Edit, Kind
from rules.previews.layout import svg_of
from rules.previews.subjects import of_question
from tests.support.desk import signed_in
from tests.support.edits import ENTRY, TOUTI, Tab, published, refused_two
from tests.support.html import parse

pytestmark = pytest.mark.django_db
MARKUP = '</script><b id="typed">{target} {{x}} {% now %} **12c** &amp; \'"\\ ]]></textarea></title>'


@pytest.fixture
def amina():
    return signed_in("amina")


def in_api(client, part, wanted, language="en"):
    return next(
        each for each in client.get(f"/api/v1/touti/{part}?lang={language}").json()[part] if each["id"] == wanted
    )


def first_found(client, query, language="en"):
    return parse(client.get(f"/{language}/search/", {"q": query})).select_one(".search-answer")


def test_every_kind_of_edit_is_everywhere_and_is_never_taken_for_the_publishers(amina, client):
    worker = client.get("/worker.js").content
    key = published(amina, "entry", **ENTRY | {"basis": "published"}).key
    published(amina, "correction", query={"on": "touti-01"}, text_en="Clearer words.")
    published(amina, "note", on="beat", text_en="Our club is strict on this.")
    published(amina, "note", on=key, text_en="Ask them to step back.")
    published(amina, "wording", on="touti-01", text="what about the weather in Paris")
    assert client.get("/worker.js").content != worker

    listed = parse(client.get("/en/touti/faq/"))
    for place in (
        listed.select_one(f"[data-faq={key}]"),
        parse(client.get(f"/en/touti/faq/{key}/")),
        first_found(client, ENTRY["question_en"]),
        first_found(client, "spectator whispering advice on a trick"),
    ):
        assert ENTRY["answer_en"] in place.text
        assert "not the publisher" in place.select_one("[data-editor=wrote]").text
        assert place.select_one("[data-editor=note]").text == "The editor’s note: Ask them to step back."
    for place in (listed.select_one("[data-faq=touti-01]"), first_found(client, "What about the weather in Paris?")):
        assert "Clearer words." in place.text
        assert place.select_one("[data-editor=reworded]")
        assert not place.has_attr("data-match")
    for path in ("/en/touti/rules/", "/en/touti/rules/beat/"):
        assert "Our club is strict" in parse(client.get(path)).select_one("[data-editor=note]").text

    assert [in_api(client, "faq", each)["editor"] for each in (key, "touti-01", "touti-02")] == [
        "wrote",
        "reworded",
        None,
    ]
    assert in_api(client, "rules", "beat")["editor_notes"] == ["Our club is strict on this."]
    assert client.get("/api/v1/search", {"q": ENTRY["question_ar"]}).json()["results"][0]["id"] == key
    assert f"/ar/touti/faq/{key}/" in client.get("/sitemap.xml").text
    assert parse(client.get("/en/touti/rules/beat/")).select_one(f"[data-faq={key}]")


def test_an_answer_in_one_language_is_shown_in_the_others_and_says_which_it_is(amina, client):
    typed = {name: text for name, text in ENTRY.items() if not name.endswith("_en")}
    key = published(amina, "entry", **typed).key
    for language in ("en", "fr"):
        page = parse(client.get(f"/{language}/touti/faq/{key}/"))
        assert page.select_one(".answer-text [lang=ar][dir=rtl]").text == ENTRY["answer_ar"]
        assert page.title.text.startswith(ENTRY["question_ar"])
        assert in_api(client, "faq", key, language)["answer"] == ENTRY["answer_ar"]


def test_what_an_editor_types_stays_text(amina, client, monkeypatch):
    monkeypatch.setattr("hakam.packs.page_states", lambda game: [])  # The examples' steps are most of a pack.
    source = {"source_name": MARKUP, "source_url": 'https://blog.example/"><b>'}
    typed = {
        "question_en": MARKUP,
        "answer_en": f"\u202e{MARKUP}\0\U000e0001\U000e0061\U000e0072",
        "caption_en": MARKUP,
    }
    entry = published(amina, "entry", **ENTRY | typed | source, example=refused_two())
    own_page = f"/en/touti/faq/{entry.key}/"
    others = [
        published(amina, "note", on="beat", text_en=MARKUP),
        published(amina, "correction", query={"on": "touti-01"}, text_en=MARKUP),
        published(amina, "wording", on="beat", text=f"{MARKUP} beat"),
    ]
    desk = [reverse(f"desk:edits_{kind}_changelist") for kind in Kind.values]
    desk += [tab.address.replace("change/", page) for tab in (entry, *others) for page in ("change/", "history/")]
    public = [own_page, "/en/touti/faq/", "/en/touti/faq/touti-01/", "/en/touti/rules/beat/"]
    pages = [parse(amina.get(address)) for address in desk + public] + [first_found(client, MARKUP)]

    saved = json.loads(gzip.decompress(client.get("/en/touti/offline/pages.gz").content))
    assert own_page in client.get("/en/touti/offline.json").json()["urls"]
    pages += [parse("\n".join(saved["lines"][line] for line in saved["pages"][address])) for address in public]
    for page in pages:
        assert MARKUP in page.text
        assert not page.select("#typed")

    data = json.loads(parse(client.get(own_page)).select_one("script[type='application/ld+json']").text)
    assert data["mainEntity"][0]["name"] == data["mainEntity"][0]["acceptedAnswer"]["text"] == MARKUP
    assert in_api(client, "faq", entry.key)["answer"] == MARKUP
    picture = ElementTree.fromstring(svg_of(of_question(TOUTI, entry.key)))
    assert "</script><b" in "".join(picture.itertext())


def test_a_list_is_searched_in_every_language(amina):
    published(amina, "entry", **ENTRY)
    lists = (
        amina.get(reverse("desk:edits_entry_changelist"), {"q": words}) for words in ("Spectator", "للمتفرج", "zebra")
    )
    assert [len(parse(each).select("[data-state]")) for each in lists] == [1, 1, 0]


def test_approving_a_wording_twice_keeps_one_and_cannot_repoint_it(amina):
    request = RequestFactory().post("/desk/")
    request.user = amina.get("/desk/").wsgi_request.user
    for _ in range(2):
        publisher().approve(request, "en", "Must I top it?", Target("touti", "rule", "beat"))
        serving.reload()
    assert (content(TOUTI).approved_wordings("beat"), Edit.objects.count()) == (("Must I top it?",), 1)
    with pytest.raises(ValidationError):
        publisher().approve(request, "en", "must I top it", Target("touti", "faq", "touti-01"))


def test_a_note_goes_and_comes_back_with_the_answer_that_it_is_on(amina):
    entry = published(amina, "entry", **ENTRY)
    note = published(amina, "note", on=entry.key, text_en="A note.")
    entry.send("withdraw")
    assert (note.again().state, content(TOUTI).desk.notes) == ("hidden", {})
    entry.send("publish")
    assert note.again().state == "published"


def test_no_edition_has_the_name_of_an_earlier_one_and_a_draft_makes_none(amina):
    names, tab = [editions.edition().name], Tab.new(amina, "note")
    for action in ("publish", "withdraw", "publish", "draft"):
        tab.send(action, on="beat", text_en="A note.")
        names.append(editions.edition().name)
    assert (len(set(names)), names[-1]) == (4, names[-2])


def test_a_request_keeps_to_the_edition_that_it_began_with(amina):
    with editions.reading():
        key = published(amina, "entry", **ENTRY).key
        assert key not in content(TOUTI).faq
    assert key in content(TOUTI).faq


def test_reading_asks_nothing_of_the_database(amina, client, django_assert_num_queries):
    key = published(amina, "entry", **ENTRY).key
    with django_assert_num_queries(0):
        assert client.get(f"/en/touti/faq/{key}/").status_code == 200
