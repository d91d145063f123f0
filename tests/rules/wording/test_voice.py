"""One voice: the reader is "you", and wordings that no friend would use stay gone."""

import re
from pathlib import Path
from random import Random

import pytest
from django.conf import settings
from pydantic import ValidationError

from hakam.catalogues.files import LOCALE_DIR, forms, read_catalogues
from quiz.puzzles.curated import puzzles
from quiz.puzzles.generator import generate, themes
from quiz.puzzles.recipes import LEVELS
from rules.content import content
from rules.engine import GAMES, Ruling
from rules.wording import wording
from tests.support.practice import Learner
from tests.support.speech import said_in, said_of
from tutorials.courses.course import course
from tutorials.labels import StepText, table_labels
from tutorials.walkthroughs.walkthrough import walkthroughs

ROOT = Path(__file__).resolve().parents[3]
VOWEL_MARKS = re.compile("[\u064b-\u0652]")
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=str)


def third_person(game, reader, texts):
    """The texts that name the reader's seat, other than to say which it is."""
    name = wording(game).seat(reader).removeprefix("ال")
    named = re.compile(rf"\((you|أنت)\)|(?<!are )(?<!أنت ال){name}\b")
    return [str(text) for text in texts if text and named.search(VOWEL_MARKS.sub("", str(text)))]


def test_a_third_person_is_noticed(language):
    game = GAMES["dunya"]
    texts = {
        "ar": ["سيخسر اللاعب الأول دوره.", "دور للّاعب الأول.", "يلعب سام (أنت)."],
        "en": ["Player One misses a turn.", "Sam (you) plays."],
    }[language]
    assert third_person(game, "A", [*texts, wording(game).seat("B")]) == texts


@pytest.mark.parametrize(
    ("game", "seat", "other", "reader"),
    [
        ("dunya", "A", "B", "A"),
        ("dunya", "B", "A", "A"),
        ("touti", "S", "E", "S"),
        ("touti", "E", "S", "S"),
        ("touti", "N", "NS", "S"),
    ],
)
def test_every_clause_says_you_as_subject_object_and_team(game, seat, other, reader, language):
    game = GAMES[game]
    card = game.cards[0]
    rulings = [Ruling(clause, seat, other, (card,), card, (card,), "o", 3, 80) for clause in game.clauses]
    assert not third_person(game, reader, [wording(game).sentence(ruling, viewer=reader) for ruling in rulings])


@every_game
def test_lessons_speak_to_the_reader(game, language):
    for lesson in course(game).values():
        for step in lesson.steps:
            texts = [step.say, step.prompt, step.otherwise, step.after, *said_in(step.question)]
            assert not third_person(game, step.question.learner, texts), lesson.id


@every_game
def test_walkthroughs_speak_to_the_reader(game, language):
    for walkthrough in walkthroughs(game).values():
        for scene in walkthrough.moments:
            texts = [scene.step.say, *said_of(scene.scenario, scene.replay, walkthrough.viewer)]
            assert not third_person(game, walkthrough.viewer, texts), walkthrough.id
            if scene.question:
                texts = [scene.step.prompt, scene.step.otherwise, *said_in(scene.question)]
                assert not third_person(game, scene.question.learner, texts), walkthrough.id


@every_game
def test_examples_speak_to_the_reader(game, language):
    for entry in (*content(game).rules.values(), *content(game).faq.values(), *content(game).guide.sections):
        for example in entry.examples:
            texts = [example.caption, *said_of(example.scenario, example.replay, example.seat)]
            assert not third_person(game, example.seat, texts), entry.id


@every_game
def test_puzzles_speak_to_the_reader(game, language):
    generated = [generate(game, theme, level, Random(level)) for theme in themes(game) for level in LEVELS]
    for question in (*(puzzle.question for puzzle in puzzles(game).values()), *generated):
        assert not third_person(game, question.learner, said_in(question)), question.dump()


@pytest.mark.django_db
@pytest.mark.parametrize(("game", "reader"), [("dunya", "A"), ("touti", "S")])
def test_the_practice_table_speaks_to_the_reader(game, reader, language):
    learner, sentences = Learner.starting(game, language, deal=3, level=1), set()
    for _ in range(8):
        if not learner.is_over:
            sentences |= {text for text in learner.follow_hint().page.stripped_strings if text[-1] in ".!?؟"}
    assert len(sentences) > 10
    assert not third_person(GAMES[game], reader, sentences)


BANNED = {
    "English carried into Arabic": "مرحلت[كه]|سلاسل|سلسلتك",
    "one word for a game and a move": "لعب[ةت][كه]? (ال)?إضافية",
    "an inflected suit or rank": r"\b[وفب]?(آس|آسات|كابال|دهب|كحل|كوباص|صبادت)[كه]\b|\bري[كه]\b"
    r"|(كوباص|صبادة|دهبا?|كحلا?) (صغير|طويل|واحد)|(أقوى|أصغر) (كوباص|صبادة|دهب|كحل)",
    "a penalty that sounds like a gain": r"الباقية.*ف[يت]سجل",
    "not the players' term for a made contract": r"\b[وف]?[يت]?نجح\b",
    "a swing of register": r"عبرة|حينئذ|\bهيا\b",
    "a tense that misstates the table": "فالرقم المطلوب هو الذي تحتها",
    "English that no beginner speaks": "leads? to (the next|this one)|still out|Hand it round|h[au]ng on it"
    "|only card that you have",
    "a letter for a name": r"Player [A-H]\b|لاعب [أبجد]\b",
    "the sources' own sentence": r"40 (نقطة )?في لون الورقة الرابحة،? و20|40 in trumps(,| and) 20",
}


def written():
    """Every line of content and every message, with its file's name."""
    for path in sorted(ROOT.glob("*/games/*/content/**/*.toml")):
        if "search" not in path.parts:  # That is what readers type.
            yield from ((path.name, line) for line in path.read_text().splitlines())
    for name, catalogue in read_catalogues(LOCALE_DIR / settings.LANGUAGE_CODE).items():
        yield from ((name, text) for message in catalogue for text in (*forms(message.id), *forms(message.string)))


def test_banned_wordings_stay_gone():
    lines = [(name, VOWEL_MARKS.sub("", line)) for name, line in written()]
    assert len(lines) > 5000
    patterns = {kind: re.compile(pattern) for kind, pattern in BANNED.items()}
    assert not [(kind, name, line) for kind, each in patterns.items() for name, line in lines if each.search(line)]


def step_text(text):
    return StepText.model_validate({"ar": text, "en": text}, context={"game": GAMES["dunya"]})


def test_a_step_quotes_a_label_as_the_table_shows_it(language, monkeypatch):
    assert str(step_text("{label.top}")) == {"ar": "الأعلى", "en": "Top"}[language]
    monkeypatch.setitem(table_labels, GAMES["dunya"], {"top": "Renamed"})
    assert str(step_text("{label.top}")) == "Renamed"


def test_a_label_that_the_table_lacks_is_refused():
    with pytest.raises(ValidationError, match="unknown label: above"):
        step_text("{label.above}")


SHORT_NAMES = {"ar": ["اللانهائية"], "en": ["Infinity", "Dig a Pit"]}
SPEECH = {
    "ar": ["لا", "اللفّة لنا، فلماذا أقطع؟", "معي آس"],
    "en": ["I hold an ace.", "The trick is ours, so why trump?"],
}


@every_game
def test_whatever_a_step_quotes_is_a_label_a_card_a_term_or_speech(game, language):
    """So that a label cannot be typed out by hand, and left behind when it is renamed."""
    book = content(game)
    names = [str(each.name).lower() for each in (*book.glossary, *book.card_notes)]
    names += map(str.lower, (*SPEECH[language], *SHORT_NAMES[language]))
    for tutorial in (*course(game).values(), *walkthroughs(game).values()):
        texts = (text for step in tutorial.steps for _, text in step if isinstance(text, StepText))
        for quoted in re.findall("[«“](.*?)[»”]", " ".join(text.root[language] for text in texts)):
            is_name = quoted.lower() in {*names, *(name.removeprefix("ال") for name in names)}
            assert quoted.startswith("{label.") or is_name, (tutorial.id, quoted)
