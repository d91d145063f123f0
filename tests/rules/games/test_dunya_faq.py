"""Dunya Dawwara's FAQ is the publisher's 57 questions, each resting on its own rules, and a few of ours."""

import re

from rules.content import Basis, content
from rules.engine.dunya import DUNYA

RULES = {
    "play-01": "luck-any-time deny round-end",
    "play-02": "stock",
    "play-03": "scoring round-end",
    "play-04": "scoring",
    "play-05": "first-turn",
    "play-06": "after-take stock",
    "play-07": "equal-or-higher take-pile",
    "play-08": "stock",
    "play-09": "scoring",
    "play-10": "same-number",
    "play-11": "luck-no-value",
    "play-12": "after-take take-pile",
    "play-13": "after-take",
    "play-14": "take-pile",
    "play-15": "after-take equal-or-higher",
    "play-16": "same-number",
    "play-17": "infinity luck-any-time",
    "play-18": "players",
    "play-19": "zone-order",
    "play-20": "face-down",
    "play-21": "take-pile after-take zone-order",
    "play-22": "luck-any-time luck-no-value deny",
    "play-23": "stock deal",
    "play-24": "luck-any-time reflect",
    "play-25": "hand-size",
    "play-26": "stock take-pile",
    "play-27": "stock take-pile",
    "luck-01": "luck-no-value six-or-more",
    "luck-02": "reflect give-pile",
    "luck-03": "gift reflect",
    "luck-04": "bottom-up luck-any-time",
    "luck-05": "five-or-less luck-no-value",
    "luck-06": "no-stacking",
    "luck-07": "draw deny reflect",
    "luck-08": "no-stacking draw",
    "luck-09": "infinity hit-or-miss bottom-up",
    "luck-10": "round-end luck-any-time",
    "luck-11": "deny luck-any-time",
    "luck-12": "play-table",
    "luck-13": "reflect give-pile",
    "luck-14": "round-end luck-any-time",
    "luck-15": "gift reflect",
    "luck-16": "luck-any-time deny",
    "luck-17": "give-pile",
    "luck-18": "stop deny",
    "luck-19": "give-pile five-or-less",
    "luck-20": "luck-any-time deny",
    "luck-21": "hit-or-miss",
    "luck-22": "deny gift",
    "luck-23": "no-stacking",
    "luck-24": "five-or-less reflect",
    "luck-25": "bottom-up",
    "luck-26": "hit-or-miss",
    "luck-27": "hit-or-miss",
    "luck-28": "after-answer",
    "luck-29": "luck-any-time after-take",
    "luck-30": "five-or-less",
}
YES = (
    "play-10 play-15 play-17 play-18 play-20 play-22 play-24 play-26 luck-02 luck-03 "
    "luck-10 luck-13 luck-15 luck-16 luck-18 luck-19 luck-20 luck-22 luck-24 luck-28"
)
NO = "play-06 play-07 play-11 play-13 play-16 play-19 play-25 play-27 luck-06 luck-23 luck-26 luck-27"
NOTED = {"luck-05", "luck-07", "luck-09", "luck-14", "luck-22"}


def first_words(ids):
    library = content(DUNYA)
    answers = (library.answering(library.faq[each]).answer for each in ids.split())
    return {tuple(re.split(r"\W", answer.in_language(code))[0] for code in ("ar", "en")) for answer in answers}


def test_only_the_publishers_questions_are_marked_published_and_each_cites_its_rules_in_order():
    published = (entry for entry in content(DUNYA).faq.values() if entry.basis is Basis.PUBLISHED)
    assert {entry.id: " ".join(entry.rules) for entry in published} == RULES


def test_an_answer_opens_with_the_ruling_in_both_languages():
    assert first_words(YES) == {("نعم", "Yes")}
    assert first_words(NO) == {("لا", "No")}


def test_where_we_add_to_the_publisher_it_is_in_a_note():
    assert {entry.id for entry in content(DUNYA).faq.values() if entry.note} >= NOTED
