"""An analysis in words: each move's reasons, the moves gathered by them, and the headline."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from django.utils.translation import gettext as _

from rules.content import content
from rules.engine import AnyGame, Clause, Fact, Move
from rules.languages import capfirst
from rules.referee.core import Attempt, PossibleTable, Verdict, deciding_fact, options_that_change
from rules.referee.core.analysis import Analysis, Attempts
from rules.referee.core.case import AnyCase
from rules.referee.core.verdicts import common_start
from rules.referee.part import Reason, page_of
from rules.wording import card_count, wording

MOST_SENTENCES = 2
"""For one reason. Beyond that, the rule itself is quoted."""
MOST_CARDS_NAMED = 3
MOST_RELATED = 3
SAME_RULING, CHIEF_RULE, CITED_RULE = 4, 2, 1

Reasons = tuple[Reason, ...]


@dataclass(frozen=True, slots=True)
class Explanation:
    reasons: Reasons
    """What holds at every possible table."""
    branches: tuple[tuple[str, Reasons], ...]
    """What holds only on a condition, after that condition."""
    proviso: tuple[str, ...]
    """The mover must hold none of these cards or, if `must_hold`, all of them."""
    must_hold: bool
    options: tuple[str, ...]
    """The house rules that would change it."""

    @property
    def all_reasons(self) -> Reasons:
        return self.reasons + tuple(reason for _condition, reasons in self.branches for reason in reasons)


@dataclass(frozen=True, slots=True)
class Offer:
    move: Move
    cards: tuple[str, ...]
    is_on_turn: bool


@dataclass(frozen=True, slots=True)
class Finding:
    """Moves that could come next and have one explanation, so that ten cards need not make ten paragraphs."""

    is_allowed: bool
    offers: tuple[Offer, ...]
    explanation: Explanation


@dataclass(frozen=True, slots=True)
class Line:
    """Of a headline."""

    tone: str
    """One of "allowed", "barred", "news" and "question"."""
    text: str


def explain(case: AnyCase, attempts: Attempts) -> Explanation:
    told = [_reasons(case, each) for each in attempts]
    agreed = common_start(told)
    rests = [(each.table, reasons[len(agreed) :]) for each, reasons in zip(attempts, told, strict=True)]
    provisos = [each.proviso for each in attempts if each.proviso]
    return Explanation(
        agreed,
        tuple(_branches(case, rests)),
        tuple(card for card in case.game.cards if any(card in each.cards for each in provisos)) if provisos else (),
        any(each.fact is Fact.ALL_HELD for each in provisos),
        options_that_change(case.game, attempts, case.options),
    )


def findings_of(analysis: Analysis) -> list[Finding]:
    """Barred cards come first, because an argument is usually about one."""
    case, groups = analysis.case, dict[tuple[bool, Hashable], list[tuple[Offer, Explanation]]]()
    for attempts in _distinct(analysis.next_moves):
        tried, explanation = attempts[-1], explain(case, attempts)
        cards = case.subject.next_moves.cards_of(tried.position, tried.move)
        if explanation.proviso:  # What an unknown hand might do is not worth a note on house rules until it is done.
            explanation = replace(explanation, options=())
        is_allowed = tried.verdict is Verdict.ALLOWED
        offer = Offer(tried.move, cards, tried.move.seat == analysis.turn)
        groups.setdefault((is_allowed, (bool(cards), _shape(explanation, is_allowed))), []).append((offer, explanation))
    findings = [_gathered(case.game, is_allowed, group) for (is_allowed, _key), group in groups.items()]
    return sorted(findings, key=_prominence)


def headline_of_last(analysis: Analysis, explanation: Explanation) -> list[Line]:
    tried, phrases = analysis.last_move[-1], page_of(analysis.case).phrases
    label = phrases.in_verdict(tried.move)
    if tried.verdict is Verdict.DEPENDS:
        return [Line("news", capfirst(label))]
    if tried.verdict is Verdict.REFUSED:
        return [Line("barred", _("Not allowed: %(moves)s") % {"moves": label})]
    verdict = _("Allowed on one condition: %(moves)s") if explanation.proviso else _("Allowed: %(moves)s")
    news = {phrases.news(each.position) for each in analysis.playthroughs if tried.move.verb == "play"}
    lines = [Line("news", text) for text in news if text and len(news) == 1]
    return [*lines, Line("allowed", verdict % {"moves": label})]


def headline_of_next(analysis: Analysis, findings: Sequence[Finding]) -> list[Line]:
    allowed, barred = (
        [offer.move for each in findings if each.is_allowed is side for offer in each.offers if offer.is_on_turn]
        for side in (True, False)
    )
    lines = []
    if allowed:
        is_forced = len(allowed) == 1 and bool(barred) and not (analysis.question or analysis.unseen_cards)
        is_unsure = any(finding.explanation.proviso for finding in findings if finding.is_allowed)
        verdict = _("The only move: %(moves)s") if is_forced else _("Allowed: %(moves)s")
        verdict = _("Allowed, as far as we know: %(moves)s") if is_unsure else verdict
        lines.append(Line("allowed", verdict % {"moves": _summary(analysis.case, allowed)}))
    if barred:
        lines.append(Line("barred", _("Not allowed: %(moves)s") % {"moves": _summary(analysis.case, barred)}))
    return lines


def related_questions(game: AnyGame, clauses: Iterable[Clause]) -> list[str]:
    """The ids of the FAQ entries that bear on a ruling. The earlier a clause comes in it, the more it weighs."""
    scores: dict[str, float] = {}
    for place, clause in enumerate(dict.fromkeys(clauses), start=1):
        for entry in content(game).questions_on(clause.rule):
            weight = CHIEF_RULE if entry.rules[0] == clause.rule else CITED_RULE
            if any(clause.name in (example.ends.refused, *example.ends.events) for example in entry.examples):
                weight += SAME_RULING
            scores[entry.id] = scores.get(entry.id, 0) + weight / place
    return sorted(scores, key=lambda entry: -scores[entry])[:MOST_RELATED]


def _reasons(case: AnyCase, tried: Attempt) -> Reasons:
    phrases = page_of(case).phrases
    if tried.needs:
        return tuple(_quoted(case.game, clause) for clause in phrases.foreseen.get(tried.move.verb, ()))
    return tuple(reason for ruling in tried.rulings for reason in phrases.reasons(case, tried, ruling))


def _quoted(game: AnyGame, clause: Clause) -> Reason:
    """Where no one sentence about this table would be true. It is marked, because its "you" may be anyone."""
    statement = content(game).statements[clause.citation].text
    return Reason(_("The rule: %(statement)s") % {"statement": statement}, clause)


def _branches(case: AnyCase, rests: Sequence[tuple[PossibleTable[Any], Reasons]]) -> Iterator[tuple[str, Reasons]]:
    """By the first fact that matters. What turns on a second fact as well is left for when the move is made."""
    fact, values_of = deciding_fact(rests), dict[Reasons, list[str]]()
    for value in dict.fromkeys(table.facts[fact] for table, _rest in rests if fact):
        reasons = common_start([rest for table, rest in rests if table.facts[fact] == value])
        values_of.setdefault(reasons, []).append(value)
    for reasons, values in values_of.items():
        if reasons:
            yield page_of(case).phrases.condition(fact, values), reasons


def _distinct(moves: Sequence[Attempts]) -> Iterator[Attempts]:
    """Two equal cards barred for the same reason as one need no mention."""
    seen = set()
    for attempts in moves:
        tried = attempts[0]
        key = (tried.move.seat, tried.move.verb, frozenset(tried.move.args), *(each.clause for each in tried.rulings))
        if tried.verdict is Verdict.ALLOWED or key not in seen:
            seen.add(key)
            yield attempts


def _shape(explanation: Explanation, is_allowed: bool) -> Hashable:
    def cited(reasons: Reasons) -> Hashable:
        return tuple((reason.clause, reason.who if is_allowed else "") for reason in reasons)

    branches = tuple((condition, cited(reasons)) for condition, reasons in explanation.branches)
    return cited(explanation.reasons), branches, explanation.proviso, explanation.options


def _gathered(game: AnyGame, is_allowed: bool, group: Sequence[tuple[Offer, Explanation]]) -> Finding:
    def joined(alike: Sequence[Reason]) -> Reason:
        texts = dict.fromkeys(reason.text for reason in alike)
        is_short = len(texts) <= (1 if is_allowed else MOST_SENTENCES)
        return replace(alike[0], text=" ".join(texts)) if is_short else _quoted(game, alike[0].clause)

    def merged(told: Iterable[Reasons]) -> Reasons:
        return tuple(map(joined, zip(*told, strict=True)))

    offers, explanations = zip(*group, strict=True)
    branches = tuple(
        (alike[0][0], merged(reasons for _condition, reasons in alike))
        for alike in zip(*(each.branches for each in explanations), strict=True)
    )
    reasons = merged(each.reasons for each in explanations)
    return Finding(is_allowed, offers, replace(explanations[0], reasons=reasons, branches=branches))


def _prominence(finding: Finding) -> tuple[bool, bool, bool]:
    offer = finding.offers[0]
    return finding.is_allowed or not offer.cards, not finding.is_allowed, not offer.is_on_turn


def _summary(case: AnyCase, moves: Sequence[Move]) -> str:
    cards, parts = list(dict.fromkeys(move.args[0] for move in moves if move.verb == "play")), []
    if len(cards) > MOST_CARDS_NAMED:
        parts.append(_("playing any of %(count)s") % {"count": card_count(len(cards))})
    elif cards:
        parts.append(_("playing %(cards)s") % {"cards": wording(case.game).any_of(cards)})
    named = page_of(case).phrases.in_verdict
    for _verb, group in groupby((move for move in moves if move.verb != "play"), key=lambda move: move.verb):
        alike = list(group)
        first, last = named(alike[0]), alike[-1]
        is_range = first != named(last) and last.args[0].isdigit()
        parts.append(_("%(first)s to %(last)s") % {"first": first, "last": last.args[0]} if is_range else first)
    return " · ".join(parts)
