"""French is spaced, elided and contracted by rule, and what the site generates for Touti reads as French."""

import re
from random import Random

import pytest
from django.template import Context, Template
from django.utils import translation

from quiz.puzzles.curated import puzzles
from quiz.puzzles.generator import generate, themes
from quiz.puzzles.recipes import LEVELS
from rules import french
from rules.content import content
from rules.engine import GAMES, Ruling
from rules.wording import wording
from rules.wording.base import card_count, isolated, point_count
from tests.support.practice import Learner
from tests.support.speech import said_in, said_of
from tutorials.courses.course import course
from tutorials.courses.vocabulary import vocabulary_faults
from tutorials.walkthroughs.walkthrough import walkthroughs

TOUTI = GAMES["touti"]
WORDS = wording(TOUTI)
NOUNS = r"(rey|caballo|pli|preneur|contrat|ghna|\d)"
SLIPS = {
    "no contraction": rf"\b(de|à) les? {NOUNS}",
    "no elision": r"\b([Dd]e|[Qq]ue|[Ll]e|[Ll]a) (as|oros|espadas|atout|Est|Ouest|un|une)\b",
    "gender": r"\b([Ll]e|du|au|un) sota|\b([Ll]a|une) (rey|caballo|ghna)",
    "a plural for 0 or 1": r"(?<![\d,])\b[01] (points|cartes|plis)\b",
    "a singular for several": r"\b([2-9]|\d\d+) (point|carte|pli)\b",
    "spacing": r"[^\xa0\d]:(?!\d)|[^\xa0][;!?]|«[^\xa0]|[^\xa0]»|  ",
    "English signs": "['“”\"]",
    "tu": r"\b([Tt]u|toi|[Tt]on|[Tt]es)\b",
    "another word for a term": r"\b(levée|déclarant|trump|the|and|you)\b",
    "an unfilled or untranslated piece": "[{}\u2063\U000e0001]|%\\(",
}


@pytest.fixture(autouse=True)
def _in_french():
    with translation.override("fr"):
        yield


def slips(texts):
    texts = {str(text) for text in texts if text}
    return sorted((kind, text) for kind, slip in SLIPS.items() for text in texts if re.search(slip, text))


@pytest.mark.parametrize("text", ["Il entame de le rey.", "le as", "de Est", "le sota", "0 points", "2 pli", "Qui ?"])
def test_a_slip_is_noticed(text):
    assert slips([text])


def test_spaces_and_apostrophes_are_set():
    typed = "Il dit : « J'ai 10 % ; et vous ? » à %(name)s, l'%s de 10:30 !"
    assert french.typeset(typed) == (
        "Il dit\xa0: «\xa0J’ai 10\xa0%\xa0; et vous\xa0?\xa0» à %(name)s, l’%s de 10:30\xa0!"
    )


@pytest.mark.parametrize(
    ("pattern", "filling", "expected"),
    [
        ("entame de %(x)s", "le rey", "entame du rey"),
        ("entame de %(x)s", "la sota", "entame de la sota"),
        ("entame de %(x)s", "l’as", "entame de l’as"),
        ("À %(x)s", "le 3", "Au 3"),
        ("à %(x)s", "les autres", "aux autres"),
        ("à %(x)s", "Ouest", "à Ouest"),
        ("De %(x)s", "Est", "D’Est"),
        ("que %(x)s joue", "un adversaire", "qu’un adversaire joue"),
        ("de le %(x)s", "jouer", "de le jouer"),
        ("le mode %(x)s", "expert", "le mode expert"),
        ("de %(x)s", "", "de "),
        ("de %(x)s", isolated("Omar"), f"d’{isolated('Omar')}"),
        ("de %(x)s", isolated("Yassine"), f"de {isolated('Yassine')}"),
        ("de %(x)s", isolated("le chef"), f"de {isolated('le chef')}"),
        ("de %(x)s", "<bdi>Amina</bdi>", "d’<bdi>Amina</bdi>"),
    ],
)
def test_a_little_word_joins_what_fills_the_blank(pattern, filling, expected):
    assert french.message(pattern) % {"x": filling} == expected
    assert french.message(pattern.replace("%(x)s", "{x}")).format(x=filling) == expected


def test_a_template_elides_too():
    source = "{% load i18n %}{% blocktranslate %}Next to act: {{ seat }}{% endblocktranslate %}"
    assert Template(source).render(Context({"seat": "le preneur"})) == "C’est au preneur de jouer"


def test_cards_have_their_articles_and_nought_is_singular():
    assert (
        WORDS.cards(["1o", "10e", "12c", "3b"]) == "l’as d’oros, la sota d’espadas, le rey de copas et le 3 de bastos"
    )
    assert WORDS.any_of(["11o", "2c"]) == "le caballo d’oros ou le 2 de copas"
    assert [point_count(0), point_count(1), card_count(2)] == ["0 point", "1 point", "2 cartes"]


def test_every_clause_reads_well_with_every_kind_of_card_seat_and_number():
    sentences = [
        WORDS.sentence(Ruling(clause, seat, other, (card,), card, (card, "10b"), card[-1], number, 80), viewer=viewer)
        for clause in TOUTI.clauses
        for seat, other in ("EW", "WE", "NS")
        for viewer in ("", seat, other)
        for card, number in (("1o", 0), ("10e", 1), ("12c", 20), ("3b", 40))
    ]
    assert "Est entame du rey de copas." in sentences
    assert not slips(sentences)


def test_puzzles_read_well():
    generated = [generate(TOUTI, theme, level, Random(level)) for theme in themes(TOUTI) for level in LEVELS]
    questions = [*generated, *(puzzle.question for puzzle in puzzles(TOUTI).values())]
    assert not slips(text for question in questions for text in said_in(question))


def test_lessons_walkthroughs_and_examples_read_well():
    book, texts = content(TOUTI), []
    for step in (step for lesson in course(TOUTI).values() for step in lesson.steps):
        texts += [step.say, step.prompt, step.otherwise, step.after, *said_in(step.question)]
    for walkthrough in walkthroughs(TOUTI).values():
        for scene in walkthrough.moments:
            texts += [scene.step.say, *said_of(scene.scenario, scene.replay, walkthrough.viewer)]
    for example in (each for entry in (*book.rules.values(), *book.faq.values()) for each in entry.examples):
        texts += [example.caption, *said_of(example.scenario, example.replay, example.seat)]
    assert not slips([*texts, *(each.text for each in book.statements.values())])


def test_no_lesson_uses_a_term_before_teaching_it():
    lessons = list(course(TOUTI).values())
    assert list(vocabulary_faults(TOUTI, lessons, ["fr"])) == []
    assert "trump" in next(vocabulary_faults(TOUTI, lessons[4:], ["fr"]))


@pytest.mark.django_db
def test_the_coach_reads_well():
    learner, sentences = Learner.starting("touti", "fr", deal=3, level=1), set()
    for _ in range(8):
        sentences |= {text for text in learner.follow_hint().page.stripped_strings if text[-1] in ".!?"}
    assert len(sentences) > 10
    assert not slips(sentences)
