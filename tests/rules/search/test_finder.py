import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.content import content
from rules.engine import GAMES
from rules.search import finder
from rules.search.highlight import highlighted

TOUTI, DUNYA = GAMES["touti"], GAMES["dunya"]


def found(query, **how):
    return finder().find(query, **how).documents


def first(query, **how):
    best = found(query, **how)[0]
    return best.game.id, best.rule


@pytest.mark.parametrize(
    ("query", "game", "rules"),
    [
        ("اذا ما عندي رقم اعلى وش اسوي", "dunya", {"take-pile", "equal-or-higher"}),
        ("can i stack draw cards", "dunya", {"no-stacking"}),
        ("wach n9der nghani b 80", "touti", {"ghna-threshold"}),
    ],
)
def test_a_situation_typed_with_a_thumb(query, game, rules):
    assert first(query) in {(game, rule) for rule in rules}


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("إشارة لاص", "اشاره لاص"),
        ("الأسفل للأعلى", "الاسفل للاعلي"),
        ("الهدية", "الْهَدِيَّةُ"),
        ("الهدية", "الهـــدية"),
        ("الهدية", "وبالهدية"),
        ("الهدية", "\u200fاله\u200cدية\u202c"),
        ("الهدية", "ﺍﻟﻬﺪﻳﺔ"),
        ("اسحب 3", "اسحب٣"),
        ("غنا بعقد 80", "غنا بعقد ۸۰"),
        ("Draw 3", "DRAW3"),
        ("المزايدة", "المزيادة"),
        ("declarer", "decalrer"),
        ("المزايدة", "المزاي"),
        ("overtrump", "overtr"),
        ("stalemate", "stale"),
        ("اللانهائية", "اللانه"),
        ("الورقة المقلوبة", "el wara8a el ma8looba"),
        ("Hit or Miss", '"hit" OR miss*'),
    ],
)
def test_spelling_does_not_change_the_answer(plain, typed):
    assert first(typed) == first(plain)


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_the_exact_name_of_a_card_or_term_puts_its_own_entry_first(game):
    entries = [*content(game).deck.notes, *content(game).glossary]
    names = {entry.id: {*entry.name.root.values(), *entry.also} for entry in entries}
    for entry in entries:
        for name in (*entry.name.root.values(), *entry.also):
            best = found(name, prefer=game)[0]
            assert (best.game, best.kind.id in ("card", "term")) == (game, True), name
            assert best.id == entry.id or name in names[best.id], name


@pytest.mark.parametrize("query", ["touti", "كيف نلعب التوتي؟", "قواعد لعبة التوتي", "how do you play Touti"])
def test_asking_for_a_whole_game_finds_its_guide(query):
    assert ("guide", "touti", None) in [(each.kind.id, each.id, each.rule) for each in found(query)[:2]]


def test_the_game_of_the_page_comes_first_unless_another_is_named():
    assert [first("how many cards do we each get", prefer=game)[0] for game in (TOUTI, DUNYA)] == ["touti", "dunya"]
    assert first("how many cards do we each get in touti", prefer=DUNYA) == ("touti", "deal")
    assert {each.game for each in found("who starts", prefer=DUNYA, only=True)} == {DUNYA}


@pytest.mark.parametrize("game", GAMES.values(), ids=str)
def test_each_question_finds_its_answer_once_and_then_other_rules(game):
    for entry in content(game).faq.values():
        for question in entry.question.root.values():
            results = found(question, prefer=game)
            ids = [each.id for each in results if each.kind.id == "faq"]
            assert len(set(ids)) == len(ids)
            assert len({each.rule for each in results[:3]}) == len(results[:3])
            assert results[0].rule in content(game).answering(entry).rules + entry.rules, question


@pytest.mark.parametrize(
    "query", ["", "  ", "؟!", "xqzvk", "أسعار تذاكر القطار", "best pizza near me", "castling in chess"]
)
def test_what_nothing_answers_finds_nothing(query):
    assert found(query) == ()


@given(st.text(st.characters(codec=None), max_size=60) | st.text("الوبكرمةي ٣7'ahkls", max_size=30))
def test_any_text_is_just_text(query):
    assert len(found(query)) <= 10


def test_highlighting_marks_whole_words_and_keeps_markup_as_text():
    meanings = finder().find("كومه").meanings
    assert (
        highlighted("خذ <b>وبالكَومةِ</b>", meanings, finder().lexicon) == "خذ &lt;b&gt;<mark>وبالكَومةِ</mark>&lt;/b&gt;"
    )
