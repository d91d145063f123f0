"""The bases and sources of everything beside the statements, as the two games' specifications give them."""

import pytest

from rules.content import Basis, content
from rules.engine.dunya import DUNYA
from rules.engine.dunya import Event as DunyaEvent
from rules.engine.dunya import Refusal as DunyaRefusal
from rules.engine.touti import TOUTI
from rules.engine.touti import Event as ToutiEvent
from rules.engine.touti import Refusal as ToutiRefusal
from tutorials.courses.course import course

PUBLISHED, INFERRED, HOUSE = Basis


def ids_with(basis, entries):
    return " ".join(sorted(each.id.removeprefix("touti-") for each in entries if each.basis is basis))


@pytest.mark.parametrize(
    ("entries", "inferred", "house"),
    [
        (lambda: content(TOUTI).card_notes, "ace clubs coins cups jack king knight swords three", ""),
        (lambda: content(TOUTI).summary, "points", ""),
        (
            lambda: content(TOUTI).agreements.points,
            "partners-ghna suit-in-bid",
            "all-pass compte ghna-that-does-not-count illegal-card one-ghna-a-trick sending-lass showing-ghna top-bid",
        ),
        (
            lambda: [*content(TOUTI).faq.values()],
            "03 05 11 12 15 18 19 25 26 27 44 58 60 61 62 65",
            "16 45 53 54 55 56 57 63 64",
        ),
        (lambda: content(DUNYA).card_notes, "six-or-more stop", "gift"),
        (lambda: content(DUNYA).summary, "limits stop", "gift reflect"),
        (lambda: [*content(DUNYA).faq.values()], "table-02 table-03", "table-01 table-04 table-05 table-06"),
    ],
)
def test_what_is_not_published_is_marked(entries, inferred, house):
    assert (ids_with(INFERRED, entries()), ids_with(HOUSE, entries())) == (inferred, house)


@pytest.mark.parametrize(
    ("game", "clause", "basis"),
    [
        (DUNYA, DunyaEvent.GIVE_PILE_LEAVES, INFERRED),
        (DUNYA, DunyaEvent.GIVE_PILE_ON_EMPTY, INFERRED),
        (DUNYA, DunyaEvent.TURN_MISSED, INFERRED),
        (DUNYA, DunyaEvent.PILE_REFLECTED, PUBLISHED),
        (DUNYA, DunyaEvent.SENT_BACK, HOUSE),
        (DUNYA, DunyaRefusal.NOTHING_TO_DECLINE, INFERRED),
        (DUNYA, DunyaRefusal.NO_STACKING, PUBLISHED),
        (DUNYA, DunyaRefusal.NOT_AN_ANSWER, HOUSE),
        (TOUTI, ToutiEvent.UNDERTRUMPED, PUBLISHED),
        (TOUTI, ToutiEvent.TRUMP_NAMED, PUBLISHED),
        (TOUTI, ToutiEvent.TRICK_COUNTED, INFERRED),
        (TOUTI, ToutiRefusal.MUST_BEAT_PARTNER, INFERRED),
        (TOUTI, ToutiRefusal.MUST_OVERTRUMP_PARTNER, PUBLISHED),
        (TOUTI, ToutiRefusal.GHNA_SAME_TRICK, HOUSE),
    ],
    ids=str,
)
def test_a_clause_cites_a_statement_of_the_right_basis(game, clause, basis):
    assert content(game).basis(clause) is basis


def test_what_comes_from_elsewhere_names_its_source():
    touti = content(TOUTI)
    listed = (*touti.faq.values(), *touti.card_notes, *touti.summary, *touti.agreements.points)
    cited = {}
    for name, entry in (*touti.statements.items(), *((each.id, each) for each in listed)):
        if entry.source:
            assert entry.basis is INFERRED, name
            cited.setdefault(entry.source.id, set()).add(name)
    assert cited == {
        "aujourdhui": {"card-points.values", "touti-05", "ace", "three", "king", "knight", "jack", "points"},
        "economiste": {"touti-60", "touti-65", "suit-in-bid"},
        "diario-popular": {"touti-61"},
        "touti-engine": {"beat.partner", "beat.trumps-led", "touti-25", "touti-26"},
    }


@pytest.mark.parametrize(
    ("game", "entry", "ours"),
    [
        *((DUNYA, entry, "on your turn") for entry in ("play-01", "luck-04", "luck-11", "luck-14")),
        (DUNYA, "luck-17", "leaves the game"),
        (DUNYA, "luck-23", "about answering"),
        (TOUTI, "touti-50", "off your total"),
    ],
    ids=str,
)
def test_our_reading_is_in_the_note_and_not_in_the_published_answer(game, entry, ours):
    entry = content(game).faq[entry]
    assert ours in entry.note.in_language("en")
    assert ours not in entry.answer.in_language("en")


@pytest.mark.parametrize(("entry", "point"), [("luck-19", "meet the limit"), ("luck-23", "cannot go on another")])
def test_a_published_answer_keeps_its_point(entry, point):
    assert point in content(DUNYA).faq[entry].answer.in_language("en")


def test_nothing_published_says_what_the_publisher_does_not():
    dunya = content(DUNYA)
    texts = [
        each.text for each in (*dunya.statements.values(), *dunya.card_notes, *dunya.summary) if each.basis is PUBLISHED
    ]
    texts += [step.say for lesson in course(DUNYA).values() for step in lesson.steps if step.basis is PUBLISHED]
    english = " ".join(text.in_language("en") for text in (*texts, dunya.deck.intro))
    for claim in ("leaves the game", "out of the game", "out of play", "printed on", "at once, even out of turn"):
        assert claim not in english
