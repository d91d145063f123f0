"""An account or a finding as the page draws it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from rules.content import Option, content
from rules.display import Mark
from rules.engine import AnyGame
from rules.referee import pieces
from rules.referee.accounts import Account
from rules.referee.findings import Finding, Offer
from rules.referee.hearing import Hearing
from rules.referee.topic import move_line


@dataclass(frozen=True, slots=True)
class AccountView:
    rulings: str
    branches: tuple[tuple[str, str], ...]
    proviso: str
    proviso_cards: str
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class FindingView:
    standing: str
    cards: tuple[str, ...]
    buttons: tuple[Offer, ...]
    account: AccountView


def draw_finding(hearing: Hearing, finding: Finding) -> FindingView:
    mark, names = Mark.PLAYABLE if finding.is_allowed else Mark.BARRED, hearing.plainest.world.names
    buttons = (
        offer if offer.is_on_turn else replace(offer, label=move_line(hearing.topic, offer.move, names))
        for offer in finding.offers
        if not offer.cards
    )
    return FindingView(
        finding.standing,
        tuple(pieces.offered(hearing.case.game, offer, mark) for offer in finding.offers if offer.cards),
        tuple(buttons),
        draw_account(hearing, finding.account, finding.offers[0].move.seat),
    )


def draw_account(hearing: Hearing, account: Account, mover: str, *, is_made: bool = False) -> AccountView:
    """Once a move is made, each card that would have barred it can be tapped."""
    game, text, cards = hearing.case.game, "", ""
    if proviso := account.proviso:
        text = _proviso(hearing, mover, must_hold=proviso.must_hold)
        if is_made and not proviso.must_hold:
            text, cards = text + " " + _("If one of them is there, tap it."), pieces.keys(game, "hold", proviso.cards)
        else:
            cards = pieces.plain(game, proviso.cards)
    branches = tuple((branch.condition, pieces.rulings(game, branch.claims)) for branch in account.branches)
    return AccountView(pieces.rulings(game, account.claims), branches, text, cards, house_rules(game, account.options))


def house_rules(game: AnyGame, ids: Collection[str]) -> tuple[Option, ...]:
    return tuple(option for option in content(game).agreements.options if option.id in ids)


def _proviso(hearing: Hearing, seat: str, *, must_hold: bool) -> str:
    if seat == hearing.case.seat:
        return _("As long as you hold these.") if must_hold else _("As long as you hold none of these.")
    text = _("As long as %(seat)s holds these.") if must_hold else _("As long as %(seat)s holds none of these.")
    return text % {"seat": hearing.name_of(seat)}
