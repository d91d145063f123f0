"""The verdict in a line or two: the page's heading, and the title of its link in a chat."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _

from rules.languages import capfirst
from rules.referee.accounts import Account
from rules.referee.findings import Finding, Offer
from rules.referee.hearing import Hearing
from rules.referee.trials import Verdict
from rules.wording import card_count, wording

MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class Line:
    tone: str
    """A standing, "news" or "question"."""
    text: str


def of_last_move(hearing: Hearing, account: Account) -> list[Line]:
    trial = hearing.last[-1]
    label = hearing.topic.deed(trial.move, trial.world.names)
    if trial.standing is Verdict.UNDECIDED:
        return [Line("news", capfirst(label))]
    if trial.standing is Verdict.BARRED:
        return [Line(trial.standing, _("Not allowed: %(moves)s") % {"moves": label})]
    verdict = _("Allowed on one condition: %(moves)s") if account.proviso else _("Allowed: %(moves)s")
    upshots = {hearing.topic.upshot(each.position) for each in hearing.runs if trial.move.verb == "play"}
    news = [Line("news", upshot) for upshot in upshots if upshot and len(upshots) == 1]
    return [*news, Line(trial.standing, verdict % {"moves": label})]


def of_findings(hearing: Hearing, findings: Sequence[Finding]) -> list[Line]:
    offers: dict[Verdict, list[Offer]] = {Verdict.ALLOWED: [], Verdict.BARRED: []}
    for finding in findings:
        offers[finding.standing] += [offer for offer in finding.offers if offer.is_on_turn]
    allowed, barred = offers.values()
    lines = []
    if allowed:
        is_forced = len(allowed) == 1 and bool(barred) and not (hearing.question or hearing.unseen_cards)
        is_unsure = any(finding.account.proviso for finding in findings if finding.is_allowed)
        verdict = _("The only move: %(moves)s") if is_forced else _("Allowed: %(moves)s")
        verdict = _("Allowed, as far as is known: %(moves)s") if is_unsure else verdict
        lines.append(Line(Verdict.ALLOWED, verdict % {"moves": _summary(hearing, allowed)}))
    if barred:
        lines.append(Line(Verdict.BARRED, _("Not allowed: %(moves)s") % {"moves": _summary(hearing, barred)}))
    return lines


def _summary(hearing: Hearing, offers: Sequence[Offer]) -> str:
    names = hearing.plainest.world.names
    cards = list(dict.fromkeys(offer.cards[0] for offer in offers if offer.move.verb == "play"))
    parts = []
    if len(cards) > MOST_NAMED:
        parts.append(_("playing any of %(count)s") % {"count": card_count(len(cards))})
    elif cards:
        parts.append(_("playing %(cards)s") % {"cards": wording(hearing.case.game).any_of(cards)})
    others = (offer.move for offer in offers if offer.move.verb != "play")
    for _verb, moves in groupby(others, key=lambda move: move.verb):
        first, *more = alike = list(moves)
        deed = hearing.topic.deed(first, names)
        is_range = more and deed != hearing.topic.deed(alike[-1], names) and first.args[0].isdigit()
        parts.append(_("%(first)s to %(last)s") % {"first": deed, "last": alike[-1].args[0]} if is_range else deed)
    return " · ".join(parts)
