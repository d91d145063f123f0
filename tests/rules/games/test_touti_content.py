"""Touti's content against its specification: no rule is missing, and no ruling of ours passes as published."""

from rules.content import Basis, content
from rules.engine.touti import TOUTI

RULES = (
    "teams deck card-order card-points deal bid-order bid-range pass-final auction-end all-pass signal trump "
    "first-lead follow-suit beat already-trumped must-trump overtrump discard trick-winner last-trick "
    "ghna ghna-team ghna-timing ghna-threshold contract match"
)
INFERRED = {
    "deck.numbers",
    "card-points.values",
    "bid-range.top",
    "auction-end.fourth",
    "signal.while-open",
    "signal.not-illegal",
    "first-lead.in-turn",
    "beat.partner",
    "beat.trumps-led",
    "ghna.once",
    "ghna-timing.before-lead",
    "ghna-threshold.twenty-from-80",
}
OPTIONS = {
    "match.table-target",
    "bid-range.table-lowest",
    "bid-range.table-step",
    "ghna-threshold.any-bid",
    "overtrump.free",
    "first-lead.declarer",
}
HOUSE = {
    "auction-end.after-top",
    "all-pass.redeal",
    "signal.after-passing",
    "signal.once",
    "ghna-timing.one-a-trick",
    "ghna-threshold.refused",
    "ghna-threshold.cap",
    "match.level",
}
SPELLINGS = (
    "الذهب oros dheb copas koubbas tbaye9 الشبادة espadas chbada syouf bastos lekhel zrawet لاص as تريس triss الراي "
    "rey الكبال caballo horse الصوطة sota أكلة شوط الأتو ترنفو الحُكم atout tronfo cut ruff شرا المشتري chra mzaida "
    "marriage cante قعة 9a3a"
)


def statements_with(basis):
    return {citation for citation, statement in content(TOUTI).statements.items() if statement.basis is basis}


def test_every_rule_is_written_in_the_order_of_a_round():
    assert list(content(TOUTI).rules) == RULES.split()


def test_what_is_not_published_is_marked():
    assert statements_with(Basis.INFERRED) == INFERRED
    assert statements_with(Basis.HOUSE) == HOUSE | OPTIONS


def test_only_the_redeal_is_summed_up_as_our_own_ruling():
    assert [rule.id for rule in content(TOUTI).rules.values() if rule.basis is not Basis.PUBLISHED] == ["all-pass"]


def test_the_questions_keep_their_ids_and_cover_every_rule():
    faq = content(TOUTI).faq
    assert faq.keys() >= {f"touti-{number:02}" for number in range(1, 62)}
    assert {rule for entry in faq.values() for rule in entry.rules} == set(RULES.split())


def test_no_published_answer_shows_a_ruling_of_ours_without_a_note():
    touti = content(TOUTI)
    for entry in touti.faq.values():
        refusals = [example.replay.refusal for example in entry.examples if example.replay.refusal]
        if entry.basis is Basis.PUBLISHED and not entry.note:
            assert {refusal.clause.citation for refusal in refusals}.isdisjoint(INFERRED | HOUSE), entry.id


def test_the_guide_has_ten_mistakes_five_tips_and_its_pictures():
    guide = content(TOUTI).guide
    assert (len(guide.mistakes), len(guide.tips)) == (10, 5)
    assert {section.figure for section in guide.sections} >= {"teams", "card-table", "first-duties"}


def test_the_glossary_has_the_players_spellings():
    assert {spelling for term in content(TOUTI).glossary for spelling in term.also} >= set(SPELLINGS.split())
