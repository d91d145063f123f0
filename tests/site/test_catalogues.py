import gettext
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages import Catalog
from django.utils import translation

from hakam.catalogues.checks import faults
from hakam.catalogues.extract import extract_messages, feature_of
from hakam.catalogues.files import compile_stale, write_catalogue
from hakam.management.commands.messages import with_translations
from tests.support.processes import ROOT, environment

CARDS = ("%(n)s card for %(who)s", "%(n)s cards for %(who)s")


def catalogue(entries):
    result = Catalog(locale="ar")
    for text, translated in entries.items():
        result.add(text, translated)
    return result


def fault_ids(**features):
    catalogues = {feature: catalogue(entries) for feature, entries in features.items()}
    return [error.id for error in faults("ar", catalogues, catalogues)]


@pytest.mark.parametrize(
    ("source", "feature"),
    [
        ("templates/score/sheet.html", "score"),
        ("quiz/puzzles/views.py", "puzzles"),
        ("quiz/games/touti/kinds.py", "touti-quiz"),
        ("rules/games/dunya/wording/events.py", "dunya-wording"),
        ("templates/games/touti/score/quick.html", "touti-score"),
        ("rules/wording/faults.py", "wording"),
        ("templates/base.html", "display"),
        ("site/hakam/errors.py", "site"),
        ("rules/links.py", "site"),
    ],
)
def test_a_file_belongs_to_its_features_catalogue(source, feature):
    assert feature_of(Path(source)) == feature


def test_templates_give_the_ids_that_django_looks_up(tmp_path):
    (tmp_path / "templates/score").mkdir(parents=True)
    (tmp_path / "templates/score/page.html").write_text("""
            <p>It's {% translate "100% sure" %}
          {% translate "Pass" context "bid" %}
        {% blocktranslate count n=n %}{{ n }} card for {{ who }}{% plural %}{{ n }} cards for {{ who }}{% endblocktranslate %}
    """)  # noqa: E501
    found = {(message.context, message.id) for message in extract_messages(tmp_path)["score"] if message.id}
    assert found == {(None, "100%% sure"), ("bid", "Pass"), (None, CARDS)}


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ({"Hello %(who)s": "أهلًا %(who)s"}, []),
        ({CARDS: ("%(who)s",) * 3 + ("%(n)s %(who)s",) * 3}, []),
        ({"Hello": ""}, ["hakam.E001"]),
        ({CARDS: ("%(n)s %(who)s",) * 5 + ("",)}, ["hakam.E001"]),
        ({"Hello %(who)s": "أهلًا"}, ["hakam.E002"]),
        ({"Hello {who}": "أهلًا {name}"}, ["hakam.E002"]),
        ({CARDS: ("%(n)s", "%(who)s") + ("%(n)s %(who)s",) * 4}, ["hakam.E002"]),
        ({CARDS: ("%(who)s",) * 6}, ["hakam.E002"]),
    ],
)
def test_the_check_finds_missing_text_and_wrong_placeholders(entries, expected):
    assert fault_ids(score=entries) == expected


def test_the_check_finds_text_that_was_never_extracted():
    assert [error.id for error in faults("ar", {"score": catalogue({"New": ""})}, {})] == ["hakam.E001"]


def test_the_check_finds_one_message_translated_two_ways():
    assert fault_ids(score={"Undo": "تراجع"}, referee={"Undo": "تراجع"}) == []
    assert fault_ids(score={"Undo": "تراجع"}, referee={"Undo": "رجوع"}) == ["hakam.E003"]


def test_updating_keeps_translations_borrows_others_and_drops_the_unused():
    known = [catalogue({"Kept": "باقٍ", "Gone": "ذهب"}), catalogue({"Kept": "آخر", "Shared": "مشترك"})]
    updated = with_translations(catalogue({"Kept": "", "Shared": "", "New": ""}), "ar", known)
    assert {each.id: each.string for each in updated if each.id} == {"Kept": "باقٍ", "Shared": "مشترك", "New": None}


def test_catalogues_are_merged_and_compiled_again_when_one_changes(tmp_path):
    def compiled():
        compile_stale(tmp_path)
        with (tmp_path / "ar/LC_MESSAGES/django.mo").open("rb") as file:
            return gettext.GNUTranslations(file)

    (tmp_path / "ar").mkdir()
    write_catalogue(tmp_path / "ar/one.po", catalogue({"One": "واحد"}))
    write_catalogue(tmp_path / "ar/two.po", catalogue({"Two": "اثنان"}))
    assert list(map(compiled().gettext, ["One", "Two"])) == ["واحد", "اثنان"]
    write_catalogue(tmp_path / "ar/two.po", catalogue({"Two": "اثنتان"}))
    assert compiled().gettext("Two") == "اثنتان"


@pytest.mark.parametrize(
    ("seconds", "ending"),
    [(0, "حالًا."), (1, "بعد ثانية."), (2, "ثانيتين."), (3, "3 ثوانٍ."), (11, "11 ثانية."), (100, "100 ثانية.")],
)
def test_arabic_has_its_six_plural_forms(seconds, ending):
    text = "There are too many requests just now. Try again in %(seconds)d second"
    with translation.override("ar"):
        assert (translation.ngettext(f"{text}.", f"{text}s.", seconds) % {"seconds": seconds}).endswith(ending)


def test_the_very_first_run_in_a_fresh_clone_speaks_arabic(tmp_path):
    for folder in ("site", "rules", "quiz", "tutorials"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.mo"))
    script = "from django.utils.translation import gettext; print(gettext('Page not found'))"
    command = [sys.executable, shutil.copy(ROOT / "manage.py", tmp_path), "shell", "--no-imports", "-c", script]
    assert (
        subprocess.check_output(command, env=environment(tmp_path / "data"), text=True).strip() == "الصفحة غير موجودة"
    )
