"""Edits across releases: the content changes beneath them, or takes them in."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from rules.content import content
from rules.content.library import released
from rules.edits.models import Edit
from tests.support.desk import signed_in
from tests.support.edits import ENTRY, TOUTI, Tab, checkout, published, refused_two  # noqa: F401
from tests.support.html import parse

pytestmark = pytest.mark.django_db
AWKWARD = 'He said "{target}" and {{target}}, then \\n \'\'\' """ # [[faq]] id = "x"'


@pytest.fixture
def amina():
    return signed_in("amina")


@pytest.fixture
def files(checkout):  # noqa: F811
    return checkout


def export(files):
    out = StringIO()
    call_command("export_edits", str(files.root), stdout=out)
    return out.getvalue()


def on_disk(files):
    return {path: path.read_text(encoding="utf-8") for path in files.root.rglob("*.toml")}


def flagged(editor):
    return [link["href"] for link in parse(editor.get("/desk/")).select("[data-attention] a")]


def shown(client):
    return [
        client.get(f"/api/v1/touti/{part}?lang={code}").json() for part in ("faq", "rules") for code in ("ar", "fr")
    ]


def test_the_desk_says_when_a_release_rewrites_the_text_beneath_an_edit(amina, files):
    before = released(TOUTI).faq["touti-01"].answer.root
    correction = published(amina, "correction", query={"on": "touti-01"}, text_ar="كلمات أوضح.")
    published(amina, "note", on="beat", text_en="Untouched.")
    assert flagged(amina) == []
    files.replace(before["en"], "The release’s new words.")
    files.release()
    assert flagged(amina) == [correction.address]
    tab = correction.again()
    assert [before["en"] in each.text for each in tab.page.select("[data-attention] dd")] == [True, False]
    tab.send("publish")
    assert flagged(amina) == []
    answer = content(TOUTI).faq["touti-01"].answer.root
    assert (answer["ar"], answer["en"]) == ("كلمات أوضح.", "The release’s new words.")


def test_an_edit_outlasts_what_it_is_about(amina, client, files):
    tabs = [
        published(amina, "correction", query={"on": "touti-01"}, text_en="Clearer words."),
        published(amina, "note", on="touti-01", text_en="A note."),
        published(amina, "wording", on="touti-01", text="A wording"),
    ]
    files.replace("touti-01", "touti-renamed")
    files.release()
    assert client.get("/en/touti/faq/").status_code == 200
    assert set(flagged(amina)) == {tab.address for tab in tabs}
    assert [tab.again().state for tab in tabs] == ["hidden"] * 3
    assert tabs[0].again().fields["text_en"] == "Clearer words."
    assert "Edits written: 0. Left at the desk: 3." in export(files)
    assert tabs[0].again().send("withdraw").state == "withdrawn"
    assert tabs[1].again().send("publish", on="touti-renamed").state == "published"


def test_an_entry_is_shown_without_the_parts_that_a_release_has_taken(amina, client, files):
    tab = published(amina, "entry", **ENTRY, source="aujourdhui", example=refused_two(), caption_en="A table.")
    edit = Edit.objects.get()
    edit.published["topic"] = "a-topic-of-old"
    edit.published["rules"].insert(0, "a-rule-of-old")
    edit.published["examples"][0]["ends"] = {"events": []}  # as if the engine had once allowed the move
    edit.save()
    files.replace('"aujourdhui"', '"renamed"')
    files.release()
    entry = content(TOUTI).faq[tab.key]
    assert (entry.rules, entry.source, entry.examples) == (("beat",), None, ())
    assert client.get(f"/en/touti/faq/{tab.key}/").status_code == 200
    assert len(tab.again().page.select("[data-attention] strong")) == 3


def test_exported_edits_read_the_same_from_the_files_and_are_shown_once(amina, client, files):
    source = {"source_name": AWKWARD, "source_url": "https://blog.example/touti"}
    example = {"example": refused_two(), "caption_en": AWKWARD, "caption_ar": "طاولة."}
    entry = published(amina, "entry", **ENTRY | {"answer_en": AWKWARD}, **source, **example)
    corrected = next(each.id for each in released(TOUTI).faq.values() if each.examples)
    tabs = [
        entry,
        published(amina, "correction", query={"on": corrected}, text_en=AWKWARD, text_fr="Mieux dit."),
        published(amina, "note", on=entry.key, text_en=AWKWARD, text_ar="ملاحظة."),
        published(amina, "note", on="beat", text_en="A note.", text_ar="ملاحظة."),
        published(amina, "wording", on="beat", text=AWKWARD),
    ]
    Tab.new(amina, "note").send("draft", on="beat", text_en="Only a draft.", text_ar="مسوّدة.")
    before, texts = shown(client), on_disk(files)
    assert "Edits written: 5. Left at the desk: 0." in export(files)
    written = on_disk(files)
    lost = [line for path, text in texts.items() for line in text.splitlines() if line not in written[path]]
    assert {line.partition(" =")[0] for line in lost} <= {"answer.en", "answer.fr"}
    assert "Edits written: 0." in export(files)
    assert on_disk(files) == written

    files.release()
    assert shown(client) == before
    assert content(TOUTI) == released(TOUTI)
    assert released(TOUTI).faq[entry.key].answer.root["en"] == AWKWARD
    assert released(TOUTI).faq[entry.key].examples[0].ends.refused == "MUST_BEAT"
    assert released(TOUTI).approved_wordings("beat") == (AWKWARD,)
    assert ([tab.again().state for tab in tabs], flagged(amina)) == (["in-files"] * 5, [])


def test_an_entry_needs_arabic_and_english_to_go(amina, files):
    entry = published(amina, "entry", **ENTRY | {"question_ar": "", "answer_ar": ""})
    wording = published(amina, "wording", on=entry.key, text="A wording")
    before, said = on_disk(files), export(files)
    assert f"Left {entry.key} at the desk: missing translation: ar" in said
    assert f"Left {wording.key} at the desk" in said
    assert on_disk(files) == before


def test_a_change_made_after_an_export_is_kept_and_goes_in_the_next(amina, files):
    entry = published(amina, "entry", **ENTRY, example=refused_two(), caption_en="A table.", caption_ar="طاولة.")
    note = published(amina, "note", on="beat", text_en="A note.", text_ar="ملاحظة.")
    export(files)
    entry.send("publish", answer_en="Second thoughts.", topic=released(TOUTI).faq_topics[0].id)
    note.send("publish", text_en="A better note.")
    for _ in range(2):
        files.release()
        book = content(TOUTI)
        assert [each.answer.root["en"] for t in book.faq_topics for each in t.faq if each.id == entry.key] == [
            "Second thoughts."
        ]
        assert [each.root["en"] for each in book.editor_notes("beat")] == ["A better note."]
        export(files)
    assert content(TOUTI) == released(TOUTI)


def test_once_in_the_files_an_edit_is_theirs_to_change(amina, files):
    published(amina, "correction", query={"on": "touti-01"}, text_en="The editor’s words.")
    export(files)
    files.replace("The editor’s words.", "The programmer’s words.")
    files.release()
    tab = Tab.new(amina, "correction", on="touti-01")
    assert content(TOUTI).faq["touti-01"].answer.root["en"] == tab.fields["text_en"] == "The programmer’s words."
    tab.send("publish", text_en="The editor’s again.")
    assert content(TOUTI).faq["touti-01"].answer.root["en"] == "The editor’s again."


def test_an_export_names_a_folder_that_is_no_checkout_or_a_file_that_is_broken(amina, files):
    published(amina, "entry", **ENTRY)
    with pytest.raises(CommandError, match="not a checkout"):
        call_command("export_edits", str(files.root / "rules"))
    (files.folder() / "desk.toml").write_text('[notes.a]\non = "nothing"\ntext = { ar = "x", en = "x" }\n')
    with pytest.raises(CommandError, match=r"desk\.toml: no such rule or FAQ entry: nothing"):
        export(files)
