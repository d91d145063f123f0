"""An editor on a phone, from an empty form to the visitors' page. axe looks at each step."""

from playwright.sync_api import expect

from rules.edits.models import Edit
from tests.browser.test_accessibility import faults
from tests.support.desk import sign_in, signed_in
from tests.support.edits import ENTRY, Tab, refused_two


def editing(page, language):
    sign_in(page, language)
    page.goto("/desk/edits/entry/add/")
    yield "the choice of a game"
    page.click("main a[href='?game=touti']")
    yield "an empty form"
    page.fill(f"[name=question_{language}]", ENTRY[f"question_{language}"])
    page.click(".edit-buttons [value=publish]")
    expect(page.locator(f"[data-fault=answer_{language}]")).to_be_visible()
    yield "faults"

    page.fill(f"[name=answer_{language}]", ENTRY[f"answer_{language}"])
    page.select_option("[name=rule]", "beat")
    page.check("[name=basis][value=house]")
    page.click("details:has([name=example]) summary")
    page.fill("[name=example]", refused_two())
    page.fill(f"[name=caption_{language}]", {"ar": "بدأ الشرق بري الكوباص.", "en": "East led the king."}[language])
    page.click("[value=draft]")
    expect(page.locator("[data-preview] .example-steps")).to_be_visible()
    yield "a preview"

    Tab(signed_in("badr"), page.url).send("draft", **{f"answer_{language}": "…"})
    page.click("[data-preview] [value=publish]")
    expect(page.locator("[data-overtaken]")).to_be_visible()
    yield "another editor's change"
    page.click(".edit-buttons [value=publish]")
    expect(page.locator("[data-state=published]")).to_be_visible()
    key = Edit.objects.get().key
    page.click("a[href$='/history/']")
    yield "the history"
    page.goto("/desk/edits/entry/")
    yield "the list"

    page.goto("/desk/edits/correction/add/?game=touti")
    page.click("summary >> nth=0")
    yield "the choice of an answer"
    page.click(".link-list a >> nth=0")
    yield "a correction"
    page.goto(f"/desk/edits/note/add/?game=touti&on={key}")
    page.fill(f"[name=text_{language}]", {"ar": "اطلب منهم أن يبتعدوا.", "en": "Ask them to step back."}[language])
    page.click(".edit-buttons [value=publish]")
    expect(page.locator("[data-state=published]")).to_be_visible()
    yield "a note"
    page.click(".edit-state a >> nth=0")
    expect(page.locator(".answer-text")).to_have_text(ENTRY[f"answer_{language}"])
    expect(page.locator("[data-editor]")).to_have_count(2)
    yield "the visitors' page"


def test_an_editor_writes_an_answer_and_a_note_on_accessible_pages(page, language):
    found = list(faults(page, editing(page, language), pairing=0 if language == "ar" else 3))
    assert not found, "\n".join(found)
