"""The moves that could come next, gathered by their reason so that ten cards need not make ten paragraphs."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace

from rules.engine import Move
from rules.referee.accounts import Account, Branch, Claims, account_of
from rules.referee.case import AnyCase
from rules.referee.claims import Claim, stated
from rules.referee.hearing import Hearing, Trials
from rules.referee.trials import Verdict

MOST_SENTENCES = 2
"""For one reason. Beyond that, the rule itself is quoted."""


@dataclass(frozen=True, slots=True)
class Offer:
    move: Move
    cards: tuple[str, ...]
    label: str
    is_on_turn: bool


@dataclass(frozen=True, slots=True)
class Finding:
    standing: Verdict
    offers: tuple[Offer, ...]
    account: Account

    @property
    def is_allowed(self) -> bool:
        return self.standing is Verdict.ALLOWED


def findings_of(hearing: Hearing) -> list[Finding]:
    """Barred cards come first, because an argument is usually about one."""
    groups: dict[Hashable, list[tuple[Offer, Account]]] = {}
    standings: dict[Hashable, Verdict] = {}
    for trials in _distinct(hearing.attempts):
        offer, account = _offer(hearing, trials), account_of(hearing.case, trials)
        if account.proviso:  # What an unknown hand might do is not worth a note on house rules until it is done.
            account = replace(account, options=())
        key = (bool(offer.cards), _shape(account, trials[0].standing))
        groups.setdefault(key, []).append((offer, account))
        standings[key] = trials[0].standing
    findings = [_gathered(hearing.case, standings[key], group) for key, group in groups.items()]
    return sorted(findings, key=_prominence)


def _distinct(attempts: Sequence[Trials]) -> Iterator[Trials]:
    """Two equal cards barred for the same reason as one need no mention."""
    seen = set()
    for trials in attempts:
        trial = trials[0]
        key = (trial.move.seat, trial.move.verb, frozenset(trial.move.args), *(each.clause for each in trial.rulings))
        if trial.standing is Verdict.ALLOWED or key not in seen:
            seen.add(key)
            yield trials


def _offer(hearing: Hearing, trials: Trials) -> Offer:
    trial, topic = trials[-1], hearing.topic
    label = topic.move_label(trial.move, trial.world.names)
    return Offer(trial.move, topic.cards_of(trial.position, trial.move), label, trial.move.seat == hearing.turn)


def _shape(account: Account, standing: Verdict) -> Hashable:
    def cited(claims: Claims) -> Hashable:
        return tuple((claim.clause, claim.seat if standing is Verdict.ALLOWED else "") for claim in claims)

    branches = tuple((branch.condition, cited(branch.claims)) for branch in account.branches)
    return standing, cited(account.claims), branches, account.proviso, account.options


def _gathered(case: AnyCase, standing: Verdict, group: Sequence[tuple[Offer, Account]]) -> Finding:
    offers, accounts = zip(*group, strict=True)
    most = 1 if standing is Verdict.ALLOWED else MOST_SENTENCES
    branches = (
        Branch(alike[0].condition, _merged(case, [branch.claims for branch in alike], most))
        for alike in zip(*(account.branches for account in accounts), strict=True)
    )
    claims = _merged(case, [account.claims for account in accounts], most)
    return Finding(standing, offers, replace(accounts[0], claims=claims, branches=tuple(branches)))


def _merged(case: AnyCase, told: Sequence[Claims], most: int) -> Claims:
    def merged(alike: Sequence[Claim]) -> Claim:
        texts = dict.fromkeys(claim.text for claim in alike)
        return replace(alike[0], text=" ".join(texts)) if len(texts) <= most else stated(case.game, alike[0].clause)

    return tuple(map(merged, zip(*told, strict=True)))


def _prominence(finding: Finding) -> tuple[bool, bool, bool]:
    offer = finding.offers[0]
    is_barred_card = bool(offer.cards) and not finding.is_allowed
    return not is_barred_card, not finding.is_allowed, not offer.is_on_turn
