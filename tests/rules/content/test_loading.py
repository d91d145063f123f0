"""Each slip that an editor can make in a content file is reported, with the place."""

import re
import shutil

import pytest

from rules.checks import loading_errors
from rules.content import ContentError
from rules.content.library import content_folder, load_content
from rules.engine import GAMES

GAME = GAMES["dunya"]
ENTRY = """
id = "new"
title = { ar = "جديد", en = "New" }

[[faq]]
id = "new-01"
rules = ["equal-or-higher"]
question = { ar = "هل ألعب 4 على 7؟", en = "May I play a 4 on a 7?" }
answer = { ar = "لا.", en = "No." }

[[faq.examples]]
caption = { ar = "دورك.", en = "Your turn." }
position = { players = { A = { hand = ["4", "9"] }, B = { hand = ["?"] } }, pile = ["7"], turn = "A" }
moves = ["A play 4"]
ends.refused = "TOO_LOW"
"""


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(content_folder(GAME), tmp_path / GAME.id)


def load_with(folder, text):
    (folder / "faq" / "new.toml").write_text(text, encoding="utf-8")
    return load_content(GAME, folder)


def test_a_new_entry_needs_only_a_file(folder, language):
    entry = load_with(folder, ENTRY).faq["new-01"]
    assert str(entry.answer) == {"ar": "لا.", "en": "No."}[language]
    assert entry.examples[0].replay.refusal.rule == "equal-or-higher"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (', en = "No."', "", "faq.new-01.answer: Value error, missing translation: en"),
        ('en = "No."', 'en = "No.", de = "Nein."', "unknown language: de"),
        ('["equal-or-higher"]', '["higher"]', "unknown rule id: higher"),
        ('"new-01"', '"play-01"', "used twice: play-01"),
        ("answer =", "reply =", "Extra inputs"),
        ("answer =", 'same_as = "play-01"\nanswer =', "either same_as"),
        ('pile = ["7"]', 'pile = ["77"]', "position.pile.0: UNKNOWN_CARD"),
        ('pile = ["7"]', 'pile = ["3"]', "the refusal is None"),
        ('pile = ["7"]', 'pile = ["?"]', "A play 4 needs"),
        ('["A play 4"]', '["A play 4", "A play 9"]', "on the last"),
        ('ends.refused = "TOO_LOW"', "ends = {}", "say how the scenario ends"),
        ("ends.", 'ends.events = ["PLAYED"]\nends.', "the events are []"),
        ("ends.", 'ends.legal = ["A take"]\nends.', "the legal moves are ['A play 9']"),
        ("ends.", "ends.score = { A = 0 }\nends.", "the result is None"),
        ("ends.", 'ends.position.turn = "B"\nends.', "the position is"),
        ("ends.", 'viewer = "C"\nends.', "unknown viewer: C"),
        ("[[faq]]", "[[faq", "new.toml"),
    ],
)
def test_a_slip_is_reported(folder, old, new, complaint):
    with pytest.raises(ContentError, match=re.escape(complaint)):
        load_with(folder, ENTRY.replace(old, new))


def test_a_statement_that_the_engine_cites_cannot_be_dropped(folder):
    for file in (folder / "rules").iterdir():
        file.write_text(file.read_text(encoding="utf-8").replace('id = "third-time"', 'id = "gone"'), encoding="utf-8")
    with pytest.raises(ContentError, match=r"stalemate\.third-time"):
        load_content(GAME, folder)


def test_a_slip_fails_the_system_check(tmp_path):
    errors = loading_errors(lambda game: load_content(game, tmp_path), GAMES.values(), "rules.E001")
    assert [error.is_serious() and "guide.toml" in error.msg for error in errors] == [True, True]


def test_a_source_must_be_in_the_games_list(folder):
    citing = ENTRY.replace('id = "new-01"', 'id = "new-01"\nsource = "paper"')
    with pytest.raises(ContentError, match=r"new-01\.source: .*unknown source: paper"):
        load_with(folder, citing)
    (folder / "sources.toml").write_text(
        '[[sources]]\nid = "paper"\nurl = "https://example.org/a"\n'
        'name = { ar = "جريدة", en = "A paper" }\nreports = { ar = "شيء", en = "Something" }',
        encoding="utf-8",
    )
    assert load_with(folder, citing).faq["new-01"].source.url == "https://example.org/a"
