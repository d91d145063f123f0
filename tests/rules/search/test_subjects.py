"""Queries whose words point to a neighbouring subject, asked with no game and on each game's pages."""

import pytest

from rules.engine import GAMES
from rules.search import finder

# The ways of asking, and the entries or rules that answer them in each game. A game that is left out has no answer.
SUBJECTS = {
    "a tie": (
        "it's a tie | we tied | it's a draw | tie break | same score | تعادل | تعادلنا | صار تعادل | نفس النقاط",
        {"dunya": "table-05", "touti": "touti-62"},
    ),
    "an empty stock": (
        (
            "the draw pile is empty | the stock ran out | no cards left to draw | the draw deck is finished"
            " | خلصت أوراق السحب | كومة السحب فاضية | نفد ورق السحب"
        ),
        {"dunya": "table-06"},
    ),
    "none of the suit": (
        "I can't follow suit | cannot follow suit | I don't have that suit | ما أقدر أتبع اللون | ما عنديش اللون",
        {"touti": "must-trump discard"},
    ),
    "a wrong card": (
        (
            "someone played the wrong card | I played a card by mistake | he misplayed | can I take my card back"
            " | واحد لعب ورقة غلط | لعبت ورقة بالخطأ | نزلت ورقة خاطئة"
        ),
        {"dunya": "table-04", "touti": "touti-54"},
    ),
    "passing": (
        "can I pass | am I allowed to pass | can I skip my turn | أقدر أقول باص | أقدر أطوف دوري",
        {"dunya": "table-03", "touti": "pass-final bid-order"},
    ),
    "swapping": (
        (
            "can I swap cards before we start | exchange cards | can we switch cards at the start | تبديل الأوراق"
            " | أقدر أبدل أوراقي"
        ),
        {"dunya": "table-01"},
    ),
    "suits": (
        "do suits matter | does colour matter | اللون يفرق | هل يهم اللون",
        {"dunya": "table-02", "touti": "trump follow-suit"},
    ),
    "four kings": (
        "four kings | I have all 4 knights | 4 kings win | أربع ملوك | عندي أربعة ري | 4 كابال | j'ai 4 rois",
        {"touti": "touti-63"},
    ),
    "the 40 first": (
        "40 before 20 | 20 first then 40 | must the forty come before the twenty | الأربعين قبل العشرين | 40 avant 20",
        {"touti": "touti-64"},
    ),
    "the duty to play a card": (
        "which card must I play in a trick | quelle carte faut-il jouer dans un pli",
        {"touti": "follow-suit beat must-trump lead"},
    ),
    "special cards": ("البطاقات الخاصة | special cards", {"dunya": "luck-any-time luck-no-value"}),
    "tijjari": ("tijjari | what is tijari | التيجاري | belote fassie", {"touti": "touti-65"}),
}


@pytest.mark.parametrize("preferred", [None, *GAMES], ids=str)
@pytest.mark.parametrize("subject", SUBJECTS)
def test_the_first_result_is_about_what_was_asked(subject, preferred):
    queries, answers = SUBJECTS[subject]
    right = {
        (game, each) for game in ([preferred] if preferred in answers else answers) for each in answers[game].split()
    }
    firsts = {query: finder().find(query, prefer=GAMES.get(preferred)).documents[0] for query in queries.split(" | ")}
    wrong = {
        query: first.id
        for query, first in firsts.items()
        if right.isdisjoint({(first.game.id, first.id), (first.game.id, first.rule)})
    }
    assert wrong == {}
